"""The stage machine: Response, Action, Summary, and on to the next poster."""

from collections.abc import Sequence
from itertools import zip_longest

from attrs import evolve

from sfrp_tui.core.command.events import ASIDE, WARNING, Told
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import answering
from sfrp_tui.rules.sfrp.engine.events import Doubt
from sfrp_tui.rules.sfrp.engine.fighter import cards, stats
from sfrp_tui.rules.sfrp.engine.hooks.condition import MODIFIED
from sfrp_tui.rules.sfrp.engine.hooks.scene import scene_of
from sfrp_tui.rules.sfrp.engine.play import Play, trial
from sfrp_tui.rules.sfrp.engine.timers import cooldowns
from sfrp_tui.rules.sfrp.engine.turn import upkeep
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Ground
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.setup import Member
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage, State
from sfrp_tui.rules.sfrp.model.strike import Strike


def enlist(who: int, member: Member) -> Fighter:
    sheet = member.sheet
    return Fighter(
        who,
        sheet.name,
        member.side,
        hp=0 if member.guest else sheet.hp,
        hp_known=not member.guest,
        cooldowns=cooldowns.opening(sheet),
        hand=cards.unchosen_hand(sheet),
        slotted=len(cards.unchosen_hand(sheet)),
        ground=Ground(member.start, beneath=member.start),
    )


def advance(play: Play) -> None:
    """Pass to the next stage."""
    _LEAVING[play.state.stage](play)
    settle(play)


def require_answered(play: Play) -> None:
    if queue := play.state.to_answer():
        more = f" and {counted(len(queue) - 1, 'more attack')}" if queue[1:] else ""
        play.refuse(
            f"Answer {queue[0].label}{more} first.",
            "Take, dodge, parry or block.",
            brief="answer first",
        )


def enter_action(play: Play) -> None:
    """An Action ends its poster's Response. Anyone else's, recorded with `as`, does not."""
    state = play.state
    if state.stage is not Stage.RESPONSE or not state.is_posting(play.actor):
        return
    advance(play)
    if play.state.stage is not Stage.ACTION or not play.actor.standing:
        raise Impossible(
            f"{play.actor.name} falls at Upkeep, before acting.",
            "Go on with `next`.",
            brief="falls at Upkeep",
        )


def _leave_response(play: Play) -> None:
    require_answered(play)
    for fighter in play.state.posting():
        upkeep.upkeep(play, fighter.id)
    cooldowns.review(play)
    play.change(stage=Stage.ACTION)


def _leave_action(play: Play) -> None:
    for fighter in play.state.posting():
        upkeep.close_turn(play, fighter.id)
    scene_of(play.state).closed(play)
    play.change(stage=Stage.SUMMARY)


def _leave_summary(play: Play) -> None:
    state = play.state
    play.change(post=state.post + 1, skipped=False, answered=False)
    play.new_post()
    if scene_of(state).pauses(state):
        play.change(stage=Stage.BETWEEN_WAVES)
    else:
        open_post(play, _next_poster(play))


_LEAVING = {
    Stage.RESPONSE: _leave_response,
    Stage.ACTION: _leave_action,
    Stage.SUMMARY: _leave_summary,
}


def _next_poster(play: Play) -> int:
    order = [*scene_of(play.state).order(play.state)]
    at = order.index(play.state.poster)
    for poster in order[at + 1 :]:
        if posts(play.state, poster):
            return poster
    play.change(round=play.state.round + 1)
    return next(poster for poster in order if posts(play.state, poster))


def posts(state: State, poster: int) -> bool:
    return poster == HORDE or state[poster].standing


def open_post(play: Play, poster: int) -> None:
    """Open the next post that is played here. Any guest's passes by itself on the way."""
    if poster != HORDE and all(play.state.is_guest(f) for f in play.state.fighters if f.standing):
        raise Impossible(
            "Only guests are left fighting.",
            "Settle it with `defeat NAME`.",
            brief="only guests are left",
        )
    while poster != HORDE and play.state.is_guest(play[poster]):
        begin_post(play, poster)
        pass_post(play)
        poster = _next_poster(play)
    begin_post(play, poster)


def begin_post(play: Play, poster: int) -> None:
    play.change(poster=poster, stage=Stage.RESPONSE)
    play.acting = poster
    if poster != HORDE and play.state.phase_spans_posts:
        play.change(opened_at=play[poster].clock)
    for fighter in play.state.posting():
        upkeep.open_turn(play, fighter.id)
    scene_of(play.state).opened(play)


def pass_post(play: Play) -> None:
    """Tick through a post that was written elsewhere. Attacks on its poster await their word."""
    state, told, fighter = play.state, len(play.told), play[play.state.poster]
    away = evolve(state.away_of(fighter.id), hp=fighter.hp if fighter.hp_known else None)
    _await_word(play, state.to_answer())
    play.change(away=state.with_away(away))
    if (away.pasted or state.to_answer()) and _falls_at_upkeep(play.state):
        # What is still to be heard may change that, and a defeat cannot be half made.
        play.warn(events.Doubted(Doubt.FALLS_AT_UPKEEP, fighter.name))
        play.change(stage=Stage.ACTION)
    else:
        _leave_response(play)
    _leave_action(play)
    play.told[told:] = [_aside(fighter, each) for each in play.told[told:]]


def _aside(poster: Fighter, told: Told) -> Told:
    """What a post written elsewhere does here is shown to the player, and is in no Summary."""
    if told.section == WARNING:
        return told
    named = told.subject or isinstance(told.event, events.Defeated)
    return Told(told.event, ASIDE, told.subject if named else poster.name)


def _falls_at_upkeep(state: State) -> bool:
    play = trial(state)
    upkeep.upkeep(play, state.poster)
    return not play[state.poster].standing


def _await_word(play: Play, strikes: Sequence[Strike]) -> None:
    state = play.state
    first = max((strike.number for strike in state.awaiting), default=0) + 1
    numbered = (evolve(strike, number=number) for number, strike in enumerate(strikes, first))
    play.change(
        pending=tuple(strike for strike in state.pending if strike not in strikes),
        awaiting=(*state.awaiting, *numbered),
    )


def pass_to_next(play: Play) -> None:
    """The open post turns out to have been written elsewhere."""
    pass_post(play)
    _leave_summary(play)


def finish_post(play: Play) -> None:
    while play.state.stage in (Stage.RESPONSE, Stage.ACTION):
        advance(play)


def skip(play: Play) -> None:
    """A turn that its owner did not post. Every attack on them lands, and time passes."""
    play.emit(events.Skipped(play.state.name_of(play.state.poster)))
    while play.state.to_answer():
        answering.take(play)
        answering.pass_through_phase(play)
    finish_post(play)
    play.change(skipped=play.state.stage is Stage.SUMMARY)


def finish_step(play: Play) -> None:
    """Settle, and note whether the Response has begun, after which no post is awaited."""
    settle(play)
    if play.state.away and any(
        each.section == "Response" for each in play.told[play.post_starts :]
    ):
        play.change(answered=True)


def settle(play: Play) -> None:
    """Whatever follows by itself from a change: Phase, waiting cooldowns, a fall, the end."""
    if play.state is play.settled:
        return
    if play.state.stage is Stage.RESPONSE:
        answering.pass_through_phase(play)
    cooldowns.review(play)
    _keep_within_max_hp(play)
    state = play.state
    if not posts(state, state.poster) and state.stage in (Stage.RESPONSE, Stage.ACTION):
        play.change(stage=Stage.SUMMARY)
    _decide(play)
    play.settled = play.state


def _keep_within_max_hp(play: Play) -> None:
    before, state = play.settled or play.before, play.state
    # Unless an entry changes it, it depends on the fighter and the setup alone.
    known = before.fighters if before.setup is state.setup and Stat.MAX_HP not in MODIFIED else ()
    for fighter, was in zip_longest(state.fighters, known[: len(state.fighters)]):
        if fighter is was or not fighter.hp_known:
            continue
        if fighter.hp > (most := stats.max_hp(state, fighter)):
            play.update(fighter.id, hp=most)


def _decide(play: Play) -> None:
    state = play.state
    winners = scene_of(state).winners(state)
    if winners is None:
        if state.stage is Stage.OVER:  # An override has brought someone back.
            play.change(stage=Stage.SUMMARY, winners=())
    elif state.stage is not Stage.OVER or winners != state.winners:
        thread = state.thread
        unwon = state.setup.kind == "horde" and (thread.left or not thread.cleared or not winners)
        play.remark(events.BattleEnded(None if unwon else tuple(state[w].name for w in winners)))
        # A last attack on a guest may yet make it a draw.
        guests = {each.id for each in state.fighters if state.is_guest(each)}
        _await_word(play, [strike for strike in state.pending if strike.target in guests])
        play.change(stage=Stage.OVER, winners=winners, pending=(), skipped=False)
