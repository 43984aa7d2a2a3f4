"""The commands of play."""

from collections.abc import Callable

from sfrp_tui.core.command.action import Command, Verb
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.rules.ranks import answering
from sfrp_tui.rules.ranks.acting import act, natural_targets
from sfrp_tui.rules.ranks.details import (
    IN_ACTION,
    IN_RESPONSE,
    KEYWORDS,
    OF_FREE_FORM,
    OF_TECHNIQUE,
    Details,
    read_details,
    read_passive,
    spelled,
)
from sfrp_tui.rules.ranks.forming import free_form_move, technique_move
from sfrp_tui.rules.ranks.play import RanksPlay
from sfrp_tui.rules.ranks.sheet import Tactic, Technique
from sfrp_tui.rules.ranks.sheet_file import MOST_STRIKES
from sfrp_tui.rules.ranks.state import ACTION, RESPONSE, Move

Said = Command[RanksPlay]
Use = Callable[[RanksPlay, Move, Details], None]


def _read_technique(play: RanksPlay, words: Words) -> Technique:
    techniques = play.state.sheet(play.me.id).techniques
    return words.name({each.name: each for each in techniques}, "technique", KEYWORDS)


def _with_technique(
    play: RanksPlay, verb: str, technique: Technique, details: Details, use: Use
) -> Said:
    if technique.versions[1:]:
        details.rank = details.rank or technique.versions[0].rank
    return Command(
        f"{verb} {spelled([technique.name])}{details.text(play)}",
        lambda play: use(play, technique_move(play, technique, details), details),
    )


def _choose_tactic(technique: Technique, details: Details, *, defending: bool) -> Tactic:
    """The one named, or else the first that suits. It is recorded where there is a choice."""
    suited = (tactic for tactic in technique.tactics if tactic.defends == defending)
    tactic = details.tactic or next(suited, technique.tactics[0])
    if technique.tactics[1:]:
        details.tactic = tactic
    return tactic


def _read_use(play: RanksPlay, words: Words) -> Said:
    technique = _read_technique(play, words)
    details = read_details(play, words, *OF_TECHNIQUE, *IN_ACTION)
    tactic = _choose_tactic(technique, details, defending=details.against is not None)
    if not (details.targets or details.against or words):
        details.targets = natural_targets(play, tactic, technique.range)
    return _with_technique(play, "use", technique, details, act)


def _read_defend(play: RanksPlay, words: Words) -> Said:
    words.accept("with")
    technique = _read_technique(play, words)
    details = read_details(play, words, *OF_TECHNIQUE, *IN_RESPONSE)
    _choose_tactic(technique, details, defending=True)
    return _with_technique(play, "defend with", technique, details, answering.defend)


def _read_magnitudes(words: Words, tactic: Tactic) -> list[int]:
    if tactic is Tactic.DODGE or (tactic is Tactic.EFFECT and not words.at_number()):
        return []
    magnitudes = [words.number("its magnitude")]
    while tactic is Tactic.ATTACK and words.accept(","):
        magnitudes.append(words.number("the next strike's magnitude"))
    if len(magnitudes) > MOST_STRIKES:
        raise Unreadable(f"A move has at most {MOST_STRIKES} strikes. Leave some out.")
    return magnitudes


def _with_free_form(
    play: RanksPlay, verb: str, tactic: Tactic, magnitudes: list[int], details: Details, use: Use
) -> Said:
    return Command(
        f"{verb} {', '.join(map(str, magnitudes))}".rstrip() + details.text(play),
        lambda play: use(play, free_form_move(play, tactic, magnitudes, details), details),
    )


def _read_free(play: RanksPlay, words: Words) -> Said:
    tactic = Tactic(words.one_of(Tactic, "tactic"))
    magnitudes = _read_magnitudes(words, tactic)
    details = read_details(play, words, *OF_FREE_FORM, *IN_ACTION)
    if not (details.targets or details.against or words):
        details.targets = natural_targets(play, tactic, details.range)
    return _with_free_form(play, f"free {tactic}", tactic, magnitudes, details, act)


def _read_block(play: RanksPlay, words: Words) -> Said:
    magnitudes = _read_magnitudes(words, Tactic.BLOCK)
    details = read_details(play, words, "called", *IN_RESPONSE)
    return _with_free_form(play, "block", Tactic.BLOCK, magnitudes, details, answering.defend)


def _read_dodge(play: RanksPlay, words: Words) -> Said:
    details = read_details(play, words, "failed", "paying")
    return _with_free_form(play, "dodge", Tactic.DODGE, [], details, answering.defend)


def _read_take(_: RanksPlay, words: Words) -> Said:
    if words.accept("all"):
        return Command("take all", answering.take_all)
    return Command("take", answering.take)


def _read_guard(play: RanksPlay, words: Words) -> Said:
    guards = [p for p in play.state.passives_of(play.me.id) if p.move.tactic is Tactic.BLOCK]
    if not guards:
        raise Impossible("No block of yours is standing. Use `defend with` or `block`.")
    passive = read_passive(words, guards) if words.accept("with") or guards[1:] else guards[0]
    details = read_details(play, words, "failed")
    return Command(
        f"guard with {spelled([passive.name])}{details.text(play)}",
        lambda play: answering.guard(play, passive, failed=details.failed),
    )


def _read_release(play: RanksPlay, words: Words) -> Said:
    passive = read_passive(words, play.state.passives)

    def run(play: RanksPlay) -> None:
        if passive.owner != play.me.id:
            raise Impossible(f"Only {play.name(passive.owner)} can release {passive.name}.")
        locked = play.state.locked_slots(play.me.id) <= play.state.sheet(play.me.id).slots
        play.end_passive(passive, "is released")
        if locked and passive.move.locks_slot and passive.since < play.state.post:
            play.update(play.me.id, slots=play.me.slots + 1)

    return Command(f"release {spelled([passive.name])}", run)


def _read_distance(play: RanksPlay, words: Words) -> Said:
    metres, me = words.number("the distance in metres"), play.me.id
    if words.accept("from", "to"):
        other = play.read_fighter(words)
    elif len(enemies := play.enemies(me)) == 1 or words:
        other = enemies[0].id if enemies else me
    else:
        raise Unreadable(f"Say from whom, such as: distance {metres} from NAME")

    def run(play: RanksPlay) -> None:
        if other == me:
            raise Impossible("Give the distance from another fighter.")
        before, contact = play.me.distances[other], ", in contact" * (metres == 0)
        play.set_distance(me, other, metres)
        play.say(f"Distance from {play.name(other)}: {before} -> {metres} m{contact}.")

    return Command(f"distance {metres} from {play.spelled(other)}", run)


def _answer(usage: str, text: str, read: Callable[[RanksPlay, Words], Said]) -> Verb[RanksPlay]:
    return Verb(usage, text, read, (RESPONSE,), "Response")


VERBS: tuple[Verb[RanksPlay], ...] = (
    Verb(
        "use TECHNIQUE [rank RANK] [as TACTIC] [at NAME, ...]",
        "Perform a technique. It may add: of VALUE, from METRES, from under, against PASSIVE, "
        "maintained, paying CARD.",
        _read_use,
        (ACTION,),
        "Action",
    ),
    Verb(
        "free TACTIC MAGNITUDE [melee|projectile|area] [at NAME, ...]",
        "A free-form attack, block, boost, debuff or effect. It may add what `use` may, and: "
        "size LxWxH, size beam, solid, called NAME.",
        _read_free,
        (ACTION,),
        "Action",
    ),
    Verb(
        "distance METRES [from NAME]",
        "Say how far you now are from a fighter. 0 is physical contact.",
        _read_distance,
        (ACTION,),
        "Action",
    ),
    Verb("release PASSIVE", "End a passive of yours.", _read_release, (RESPONSE, ACTION), "Action"),
    _answer("take [all]", "Let the next move land, or all of them.", _read_take),
    _answer("dodge [failed]", "Spend a Dodge card on the next move.", _read_dodge),
    _answer(
        "defend with TECHNIQUE [rank RANK] [maintained] [failed]",
        "Answer the next move with a technique.",
        _read_defend,
    ),
    _answer("block MAGNITUDE [failed]", "Answer it with a free-form block.", _read_block),
    _answer("guard [with PASSIVE]", "Answer it with a block that is standing.", _read_guard),
)
