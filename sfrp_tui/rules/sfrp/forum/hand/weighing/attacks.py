"""From all that a post says of an attack or a support to its entry, or to a question."""

from collections.abc import Sequence
from itertools import pairwise

from attrs import evolve

from sfrp_tui.core.errors import Ambiguous, Unreadable
from sfrp_tui.core.text import fold, listed
from sfrp_tui.core.view.pasted import DOES_NOT_COUNT, Option
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.forum.hand.claims import Charged, Claim, Figure, Heading, Reason, Used
from sfrp_tui.rules.sfrp.forum.hand.setting import Setting
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.strike import CHARGED
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of, boosted
from sfrp_tui.rules.sfrp.notation.grammar.description import spelled
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Token

NO_ATTACK = Option("It takes an Action, and is no attack", "wait")

_LIKELY = ("Low", "Moderate", "Modest", "High", "Great")
_NEEDS_A_TURN = {"Held Charge", "Full-Turn Charge"}
_TAKES_LONGER = {"Avoided Separately", "Lock-On", "Extra Action", "Action Charge"}


def is_attack(claim: Claim) -> bool:
    return type(claim) is Used and claim.entry is not None and not helps(claim.entry)


def helps(entry: Entry) -> bool:
    aims = _aims(entry)
    harmless = entry.damage is None or (not entry.damage.points and "friend" in aims)
    return harmless and "foe" not in aims


def _aims(entry: Entry) -> set[str | None]:
    return {read_effect(text).rule.aim for text in entry.effects}


def is_basic(use: Used) -> bool:
    return any(token.has(Role.BASIC) for token in use.name_tokens)


def bonuses(use: Used) -> list[Token]:
    return [token for token in use.description.sums.tokens if token.has(Role.BONUS)]


def as_read(entry: Entry, label: str = "") -> Option:
    return Option(label or spelled(entry), spelled(entry))


def settled(use: Used, setting: Setting) -> Claim:
    """The claim with its entry. It may turn out to be only a charge or a cooldown."""
    if use.amounts or fold(use.name) not in setting.known:
        _find_support(use)
    try:
        use.entry = entry = use.description.entry(use.name, setting.rounds_up)
    except Unreadable as problem:
        _cannot_read(use, problem)
        return use
    if isinstance(use, Charged):
        use = _charged_or_fired(use, entry)
    elif other := None if use.sure else _not_used(use, entry, setting):
        return other
    if isinstance(use, Charged) or not use.entry:
        return use
    _complete(use, use.entry, setting)
    if use.counts and use.entry:
        _check(use, use.entry, setting)
    return use


def _cannot_read(use: Used, problem: Unreadable) -> None:
    if use.description.helps and not use.amounts:  # Its size is the poster's own affair.
        use.entry = Entry(use.name)
    elif not (isinstance(use, Charged) and use.name):
        ways = problem.candidates if isinstance(problem, Ambiguous) else ()
        use.sure = False
        use.ask(
            problem.cause if ways else str(problem), *(Option(w, w) for w in ways), DOES_NOT_COUNT
        )


def _find_support(use: Used) -> None:
    """Recovery and Stone Wall are supports, unless their lines speak of damage."""
    said, name = use.description, use.name_tokens
    rules = [read_effect(text).rule for text in said.effects]
    harms = said.roles & {Role.MELEE, Role.RANGE, Role.DAMAGE} or said.targets
    if said.helps or harms or any(rule.aim == "foe" or rule.breaker for rule in rules):
        return
    guards = [t for t in (name if Role.HP in said.roles else name[-1:]) if t.has(Role.GUARD)]
    if any(token.has(Role.HEAL) for token in name):
        said.helps.append(("Heal", 0))
    elif guards:
        said.helps.append((guards[0].meaning or "Shield", 0))
    elif said.roles & {Role.SELF, Role.HP} or use.place.heading is Heading.SUPPORT:
        said.sums.tokens = [token for token in said.sums.tokens if token not in use.amounts]
        said.helps.append(("", 0))


def _not_used(use: Used, entry: Entry, setting: Setting) -> Claim | None:
    """As in "Nova (charging)", "Nova is on cooldown" or "Nova ready"."""
    said, words = use.description, {token.text.lower() for token in use.tokens}
    acts = use.has_verb or use.place.slots or said.targets
    charges = CHARGED in entry.marks or any("Charge" in text for text in entry.effects)
    recalled = use.has_verb and fold(use.name) in setting.known
    charging = words & {"charging", "charging up", "chg"} and "after" not in words
    begins = charges and use.has(Role.PREPARE) and not use.has_verb
    if charging or begins or (charges and not (use.amounts or recalled)):
        return use.recast(Charged)
    counts_down = use.has(Role.TURN) and use.has(Role.LEFT) and not use.marked  # "1 turn left"
    cooling = any(
        before.text.lower() in ("is", "still", "remains") and token.has(Role.COOLING)
        for before, token in pairwise(use.tokens)
    )
    timed = not use.amounts and said.roles & {Role.COOLDOWN, Role.COOLING, Role.READY}
    if not acts and (cooling or timed or counts_down):
        turns = (
            token.number
            for token in use.tokens
            if token.has(Role.COOLDOWN, Role.NUMBER) and token.numbers
        )
        figure = use.recast(Figure)
        figure.what = "cooldown"
        figure.value = next(turns, int(Role.READY not in said.roles))
        return figure
    if not acts and use.amounts and Role.READY in said.roles and Role.COOLDOWN not in said.roles:
        use.ask(
            f"{use.name} may be used, or only ready.", as_read(entry, "It is used"), DOES_NOT_COUNT
        )
    return None


def _charged_or_fired(claim: Charged, entry: Entry) -> Used:
    """ "Charged Cannon: High" may be a charge, or an attack that was charged."""
    words = {token.text.lower() for token in claim.tokens}
    aimed = bool(claim.description.targets) and not claim.has(Role.PREPARE, Role.LATER)
    for_later = claim.has(Role.FRACTION, Role.LATER, Role.HELD) or any(
        token.meaning.endswith("Held Charge") for token in claim.tokens
    )
    plainly_charging = for_later or not (words & {"charged", "charge", "chg"} or claim.loose)
    if not entry.damage or claim.sure or (plainly_charging and not aimed):
        return claim
    attack = evolve(entry, marks=entry.marks | {CHARGED})
    if "charged" in words and (aimed or is_basic(claim) or claim.tokens[0].has(Role.USE)):
        use = claim.recast(Used)
        use.entry = attack
        return use
    charging = Option("It is only charged", f"charging {claim.name}")
    cause = f"{claim.name} may be fired, or only charged."
    claim.ask(cause, charging, as_read(attack, "It is an attack"))
    return claim


def _complete(use: Used, entry: Entry, setting: Setting) -> None:
    """What the post leaves out is remembered, or asked for."""
    known = setting.known.get(fold(use.name))
    if entry.damage is not None:
        same = known and known.damage == entry.damage and not (entry.effects or use.sure)
        if known and same and known.effects:
            use.entry, use.remembered = evolve(entry, effects=known.effects), True
    elif use.description.helps or use.description.panel or "friend" in _aims(entry):
        return
    elif "foe" in _aims(entry) and use.has(Role.NOT) and use.has(Role.DAMAGE):
        use.entry = evolve(entry, damage=Damage())  # "It does no damage, but Blinds"
    elif known:
        use.entry, use.remembered = filled_in(entry, known, bonuses(use)), True
    elif is_basic(use) and CHARGED not in entry.marks:
        use.entry = filled_in(entry, Entry(damage=Damage.from_text("Pathetic")), bonuses(use))
        use.why = "A Basic Attack deals Pathetic damage."
    elif use.place.heading in (Heading.REFERENCE, Heading.CARDS_USED):
        use.pass_over(Reason.REFERENCE)
    elif not bonuses(use):
        ways = (evolve(entry, damage=Damage.from_text(level)) for level in _LIKELY)
        options = (as_read(way, f"{way.damage} damage") for way in ways)
        use.sure = False
        use.ask(
            f"How much damage does {entry.name or 'it'} deal?", *options, NO_ATTACK, DOES_NOT_COUNT
        )


def filled_in(said: Entry, recalled: Entry, boosts: Sequence[Token]) -> Entry:
    """What the post says wins, and what is remembered gives the rest."""
    base, rules = recalled.printed or recalled.damage, _rules(said)
    others = (text for text in recalled.effects if read_effect(text).rule.name not in rules)
    return evolve(
        said,
        damage=boosted(base, boosts) if base else None,
        range=said.range or recalled.range,
        traits=said.traits or recalled.traits,
        effects=(*others, *said.effects),
        marks=said.marks | recalled.marks,
    )


def _rules(entry: Entry) -> set[str]:
    return {read_effect(text).rule.name for text in entry.effects}


def _check(use: Used, entry: Entry, setting: Setting) -> None:
    counts = as_read(entry, f"It counts, as {spelled(entry)}")
    if use.unsure:
        words = listed(f'"{token.text}"' for token in use.unsure[:3])
        use.ask(f"{words} may change what this means.", counts, DOES_NOT_COUNT)
    if helps(entry):
        sizes = {amount_of(each).points for each in use.amounts}
        sizes |= {read_effect(text).number - size for text in entry.effects for size in sizes}
        supposed = use.tokens[0].text.lower().startswith("if ")  # "If it lands I heal 3%"
        if supposed and not use.sure:
            use.pass_over(Reason.PLAN)
        elif use.amounts and (more := [each for each in bonuses(use) if each.number not in sizes]):
            use.ask(f'Is "{more[0].text}" in that already? If not, correct it.', counts)
        return
    if use.place.heading is Heading.READER:
        use.ask("This may be an attack of yours.", DOES_NOT_COUNT, counts)
    if not entry.name and not (use.has(Role.DAMAGE) and (entry.effects or entry.traits)):
        use.ask("This attack has no name, so it may belong to another.", counts, DOES_NOT_COUNT)
    among_actions = use.place.listed or use.place.heading in (Heading.ACTIONS, Heading.RECAP)
    plain = len(use.details) < 3 or not (entry.effects or entry.range or use.description.targets)
    if use.amounts and plain and not (use.marked or among_actions or use.has_verb):
        use.ask(f"{entry.name} may be an attack, or some other figure.", counts, DOES_NOT_COUNT)
    if use.vague or (plain and use.loose and _is_a_turn_of_phrase(use)):
        use.ask("This may be an attack, or only story.", counts, DOES_NOT_COUNT)
    if entry.name.title() in book.STATUSES and not (use.has_verb or among_actions):
        use.ask(f"This may be the {entry.name} that is on them.", DOES_NOT_COUNT, counts)
    if _rules(entry) & _NEEDS_A_TURN and setting.first_turn:
        cause = f"{entry.name} needs a turn of charging, and this is their first."
        use.ask(cause, Option("It is only charged", f"charging {entry.name}"), counts)
    _check_how_often(use, entry, counts)


def _is_a_turn_of_phrase(use: Used) -> bool:
    """As in "Verdict: great, if you like bruises"."""
    bare = all(token.has(Role.LEVEL) and token.text.islower() for token in use.amounts)
    return bare and not (use.has(Role.DAMAGE) or use.has_verb or use.place.listed)


def _check_how_often(use: Used, entry: Entry, counts: Option) -> None:
    sums = use.description.sums
    has_hits = "Avoided Separately" in _rules(entry) or (sums.each and not sums.count)
    if has_hits and "Hits" not in _rules(entry):
        use.ask(f"How many hits has {entry.name}? Add them to it, as in: 3 hits.", counts)
    by_the_name = any(token.has(Role.MULTIPLE) for token in use.tokens[: len(use.name_tokens) + 1])
    repeatable = is_basic(use) or "Multi-Use" in _rules(entry)
    if sums.times > 1 and not sums.hits and ((by_the_name and not sums.each) or repeatable):
        damage = amount_of(use.amounts[0]) if use.amounts else entry.damage
        effects = tuple(text for text in entry.effects if read_effect(text).rule.name != "Hits")
        once = spelled(evolve(entry, damage=damage, effects=effects))
        several = Option(f"{sums.times} separate attacks", "\n".join([once] * sums.times))
        use.ask(f"{entry.name} may be one attack of several hits, or several.", counts, several)


def takes_one_action(entry: Entry) -> bool:
    return CHARGED not in entry.marks and not _rules(entry) & (_TAKES_LONGER | _NEEDS_A_TURN)
