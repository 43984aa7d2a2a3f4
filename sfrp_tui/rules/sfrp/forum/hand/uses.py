"""Putting together the phrases about one attack or support: its name, and what is said of it."""

from itertools import islice, pairwise, takewhile

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand import names
from sfrp_tui.rules.sfrp.forum.hand.claims import Answered, Charged, Detail, Label, Used
from sfrp_tui.rules.sfrp.forum.hand.draft import Draft
from sfrp_tui.rules.sfrp.forum.hand.pieces import SETS_OFF, Piece, signals
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of, is_amount
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small, strays
from sfrp_tui.rules.sfrp.notation.grammar.naming import Named
from sfrp_tui.rules.sfrp.notation.grammar.phrases import is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Run, Token, holds, made

_HELPS = (Role.HEAL, Role.GUARD)
_OF_ITS_ANSWER = (Role.EVADE, Role.PARRY, Role.BLOCK, Role.PHASE, Role.WARP, Role.TAKE, Role.READER)
_KEPT_FROM_PROSE = (Role.EACH, Role.TOTAL, Role.COOLING, Role.MARK, Role.DAMAGE, Role.CARD)
_ABOUT_A_USE = (Role.CARD, Role.GRADE, Role.ORDINAL, Role.SPELLED, Role.SLOT, Role.READER)
_FURTHEST_DAMAGE = 10  # Unknown words from a name, past which a figure may be of anything.
_RECENT = 10  # Clauses.
_LONGEST_EFFECT = 4  # Words.


def go_on(draft: Draft, piece: Piece) -> bool:
    """Reads a phrase that says more of the attack before it."""
    use = draft.open(Used)
    if use is None:
        return False
    found = names.name_in(piece)
    if not use.name and _gives_the_name(draft, use, piece, found):
        use.name, use.name_tokens = piece.said(found.name), [*found.name]
        describe(use, piece, (*found.lead, *found.rest))
    elif piece.field or _is_about(draft, use, piece, found):
        describe(use, piece, piece.tokens)
    else:
        return False
    draft.extend(use, piece)
    return True


def _gives_the_name(draft: Draft, use: Used, piece: Piece, found: Named) -> bool:
    """As in "Action Charge: Beacon", or "3% and Poison from Tetanus Shot"."""
    if piece.field or not found.name or not draft.in_sentence(Used, piece):
        return False
    if isinstance(use, Charged):
        listed = piece.after(Role.PAUSE, *SETS_OFF) and not piece.has(Role.FRACTION, Role.LATER)
        plain = not (
            found.has_verb or piece.has_amount or piece.place.prose or piece.has(Role.NONE)
        )
        return listed and plain and not (strays(found.lead) or piece.has(Role.READER))
    return names.is_title(piece, found.name) and bool(strays(found.name))


def _is_about(draft: Draft, use: Used, piece: Piece, found: Named) -> bool:
    if not draft.in_sentence(Used, piece):
        return _goes_on_later(draft, use, piece, found)
    if _adds_to(use, piece):
        return True
    if piece.depth:  # But "[Jab] Low [Hook] High" is two.
        titled = piece.after(Role.SQUARE) and use.described and strays(piece.tokens)
        return not (titled and names.is_described_next(piece))
    if _is_another_support(use, piece):
        return False
    if isinstance(use, Charged) and not use.name:
        return not (piece.has_amount or found.name) or piece.has(Role.FRACTION, Role.NONE)
    return not _names_another(use, piece, found)


def _adds_to(use: Used, piece: Piece) -> bool:
    """As in "10%, plus 5% from his Booster"."""
    plus = piece.opener is not None and piece.opener.text.lower() == "plus"
    return plus and bool(use.amounts) and is_amount(piece.tokens[0]) and not piece.has(*_HELPS)


def _goes_on_later(draft: Draft, use: Used, piece: Piece, found: Named) -> bool:
    """In a later sentence or line it must only describe, or open with "it" or "the latter"."""
    first, same_line = piece.tokens[0], draft.in_item(Used, piece) is not None
    if use.described and (_is_another_support(use, piece) or _is_an_all_known_name(piece, found)):
        return False
    refers_back = first.has(Role.IT) or any(each.numbers == (-1,) for each in piece.tokens[:2])
    if same_line and refers_back and not names.titles_in(piece):
        return use.described or use.has_verb or use.titled
    if same_line and use.titled and not use.described and first.has(Role.HITS, Role.NUMBER):
        return not strays(piece.tokens)  # "It is the Flying Chair! 15 damage!"
    if same_line and use.described and piece.only(Role.CHARGE, Role.COOLING, Role.MARK, Role.SLOT):
        return True
    only_a_name = len(use.tokens) == len(use.name_tokens)
    if use.place.prose and not (use.described or use.has_verb or (only_a_name and same_line)):
        return False
    if only_a_name and piece.has(Role.CARD) and not (piece.signals or same_line or found.has_verb):
        return True  # "Standard-Class Battle Card", under its name.
    if not same_line and piece.after(Role.SQUARE) and not use.described:
        return not piece.first or not strays(piece.tokens)
    if strays(piece.tokens) or piece.has(Role.POSTER, Role.PANEL_WORD) or found.has_verb:
        return False
    if use.amounts and piece.has_amount:
        more = piece.has(Role.DAMAGE, Role.HITS, Role.ARROW) and not piece.has(Role.TOTAL)
        return more and not found.name
    elsewhere = piece.place.heading is not use.place.heading and not use.place.slots
    return not elsewhere and (bool(piece.signals) or not piece.place.prose)


def _is_another_support(use: Used, piece: Piece) -> bool:
    """As in "fires Jab for 3% and heals 5%"."""
    leads = bool(piece.words) and piece.words[0].has(*_HELPS, Role.USE) and piece.has(*_HELPS)
    parted = piece.after(Role.AND, Role.STOP) or piece.first or piece.has(Role.USE)
    return leads and parted and (use.described or (piece.has(Role.USE) and piece.has(Role.GUARD)))


def _is_an_all_known_name(piece: Piece, found: Named) -> bool:
    """As in "Fire Shot: Low", where every word could also describe the attack before."""
    set_off = names.is_described_next(piece) and not piece.has_amount and piece.before(*SETS_OFF)
    one_term = len(piece.words) == 1 and piece.has(Role.EFFECT, Role.DAMAGE, Role.READER, Role.HP)
    return bool(found.name) and is_capital(found.name[0]) and set_off and not one_term


def _names_another(use: Used, piece: Piece, found: Named) -> bool:
    if is_amount(piece.tokens[0]) and not use.described:
        return False
    own = [token for token in strays(piece.tokens) if token in found.name]
    titled = names.is_title(piece, found.name)
    described = piece.has_amount or names.is_described_next(piece)
    if not own:
        led = titled and found.has_verb and piece.after(Role.AND)
        return led or (use.described and _is_an_all_known_name(piece, found))
    if not (titled or found.name[0].has(Role.BASIC)):
        # With no capitals to go by, it takes a verb or a damage of its own.
        cased = any(map(is_capital, use.name_tokens)) and piece.cased and use.has_verb
        led = found.has_verb or any(token.has(Role.WITH) for token in found.lead)
        fresh = use.described or not (use.has_verb or use.place.listed or use.name.istitle())
        return described and not cased and (fresh or (led and piece.after(Role.AND)))
    if found.has_verb or piece.after(Role.AND) or any(t.has(Role.WITH) for t in found.lead):
        return True
    if use.described:
        source = any(token.has(Role.FROM) for token in found.lead) and not is_amount(
            piece.tokens[0]
        )
        return described and not source
    if use.has_verb:  # 'uses "Three Strikes", an Attack Chain of Low damage'
        return not found.lead and not piece.after(*SETS_OFF) and described
    return True


def begin(draft: Draft, piece: Piece) -> bool:
    suffers = piece.has(Role.SUFFER) and piece.has_amount and not piece.has(Role.READER, Role.SLOT)
    if _is_of_an_answer(draft, piece) or (
        suffers and not piece.has(Role.USE, Role.FROM, Role.WITH)
    ):
        return False
    found = names.name_in(piece)
    name, rest = piece.said(found.name), found.rest
    if kind := _support_in(piece, found):
        name, rest, found = kind, piece.tokens, Named((), (), piece.tokens)
    elif not _is_a_name(piece, found):
        name, rest, found = "", piece.tokens, Named((), (), piece.tokens)
        if not any(map(_is_a_figure, piece.signals)):
            return False
    after_a_verb = _follows_a_verb(draft, piece)
    use = Used(
        piece.place, name, name_tokens=[*found.name], titled=names.is_title(piece, found.name)
    )
    capitals = names.writer_uses_capitals(piece) or _has_used_a_title(draft, piece)
    use.vague = capitals and name.islower() and not holds(found.name, Role.BASIC)
    use.has_verb = after_a_verb or _has_a_verb(piece, found.lead)
    use.unsure += (token for token in found.lead if _takes_it_back(piece, token, found))
    use.unsure += [piece.closer] if piece.closer and piece.closer.text == "?" else []
    kept = (Role.CARD, Role.GRADE, Role.FREE, Role.CHARGE)
    use.describe(Detail(tuple(token for token in found.lead if token.has(*kept))))
    describe(use, evolve(piece, opener=None), rest)
    draft.add(use, piece)
    return True


def _has_used_a_title(draft: Draft, piece: Piece) -> bool:
    """Earlier in the same line."""
    own = takewhile(lambda claim: claim.place.line == piece.place.line, reversed(draft.claims))
    uses = (each.means if isinstance(each, Answered) else each for each in islice(own, _RECENT))
    return any(isinstance(each, Used) and each.name[:1].isupper() for each in uses)


def _is_of_an_answer(draft: Draft, piece: Piece) -> bool:
    """As in "Splash: ouch (-5)", or "Overruled." under a quote of the attack."""
    if answer := draft.in_sentence(Answered, piece):
        bracketed = piece.depth and not piece.after(Role.SQUARE)
        return bool(bracketed or (not answer.ways and piece.after(*SETS_OFF)))
    answer = draft.open(Answered)
    quoted = answer is not None and not answer.spans
    return quoted and not (piece.signals or piece.has(Role.USE) or names.is_described_next(piece))


def _has_a_verb(piece: Piece, lead: Run) -> bool:
    """Just before the name: "fires his Cannon", or "hits you with Cannon"."""
    words = [token for token in lead if not is_small(token) and not token.has(*_ABOUT_A_USE)]
    aimed = holds(lead[-2:], Role.WITH) and names.is_at_the_reader(lead)
    return holds(words[-1:], Role.USE) or aimed


def _is_a_figure(token: Token) -> bool:
    return is_amount(token) or token.has(Role.BONUS)


def _follows_a_verb(draft: Draft, piece: Piece) -> bool:
    """As in "Uses: Nova", or "follows up with Nova"."""
    if piece.opener and piece.opener.text.lower().startswith("follow"):
        return True
    last = draft.claims[-1] if draft.claims else None
    return isinstance(last, Label) and last.place.item == piece.place.item and last.has(Role.USE)


def _support_in(piece: Piece, found: Named) -> str:
    """A heal or a defense with no name but its kind, as in "puts up a barrier (10 HP)"."""
    kinds = [token for token in piece.tokens if token.has(*_HELPS)]
    if not kinds or not (piece.has_amount or names.is_described_next(piece) or piece.only(*_HELPS)):
        return ""
    if (
        len(found.name) == len(piece.tokens)
        and piece.before(*SETS_OFF)
        and _is_a_plain_title(piece)
    ):
        return ""
    theirs = any(token not in kinds for token in strays(found.name))
    subject = piece.place.prose and not any(map(piece.is_titled, found.name))
    longer = kinds[0] in found.name and len(found.name) > 1 and not piece.place.prose
    return "" if (theirs and not subject) or longer else kinds[0].meaning or "Heal"


def _is_a_plain_title(piece: Piece) -> bool:
    """As in "Mend: heals 7%", where "Healing" or "Heals" would only be a label."""
    return is_capital(piece.tokens[0]) and not piece.tokens[-1].text.endswith(("ing", "s"))


def _is_a_name(piece: Piece, found: Named) -> bool:
    """In prose, words without capitals are a name only just before a damage."""
    if all(
        is_small(t) or t.has(Role.NOT, Role.NONE, Role.MINUS, Role.LEVEL_WORD) for t in found.name
    ):
        return False
    if len(piece.said(found.name)) == 1 or found.name[0].has(Role.NONE):
        return False
    if holds(found.lead, Role.IS) and not is_capital(found.name[0]):  # "It is strong"
        return False
    if all(token.has(Role.EFFECT) for token in found.name) and (found.lead or not piece.first):
        is_used = found.has_verb or names.is_described_next(piece)
        return is_used and is_capital(found.name[0])  # "It is Avoided Separately"
    if names.is_title(piece, found.name):
        return True
    if not piece.place.prose:
        described = piece.has_amount or names.is_described_next(piece)
        return described or piece.first or found.has_verb or not piece.line.endswith(".")
    led = found.has_verb or any(token.has(Role.WITH) for token in found.lead)
    if names.writer_uses_capitals(piece) and not (led or is_capital(found.name[0])):
        return False
    following = piece.following.marked if piece.following and names.is_described_next(piece) else []
    return any(map(is_amount, (*piece.marked, *following)))


def _takes_it_back(piece: Piece, token: Token, found: Named) -> bool:
    """Whether a word before the name denies the attack, or makes it the reader's."""
    owns = (
        token is found.lead[-1] and token.has(Role.READER) and not names.is_at_the_reader([token])
    )
    subject = token is found.lead[0] and token.has(Role.READER) and found.has_verb
    suffered = token.has(Role.TAKE) and found.lead[-1].has(Role.FROM)  # "Hit by Zap"
    return token in piece.hedges or token.has(Role.NOT, Role.NEITHER) or owns or subject or suffered


def describe(use: Used, piece: Piece, run: Run) -> None:
    """Takes what can be understood of the phrase, and notes what could change it and is not."""
    if not run or _is_a_gloss(use, piece):
        return
    if (
        holds(run, Role.HP)
        and (piece.after(Role.PLUS) or holds(run, Role.BONUS))
        and not use.amounts
    ):
        run = [made(Role.HEAL), *run]  # "+7 HP"
    if _adds_to(use, piece):
        run = [
            evolve(
                run[0].playing(Role.BONUS), meaning="points", numbers=(amount_of(run[0]).points,)
            )
        ]
    run = _without_false_terms(run)
    unknown = strays(run)
    if isinstance(use, Charged):
        idle = (Role.FRACTION, Role.LATER, Role.TURN, Role.NOT, Role.PREPARE)
        run = [token for token in run if not token.has(*idle)]
        unknown = strays(run)
    if unknown and _is_their_own_term(piece, run, unknown):
        _add_own_term(use, piece, run)
        return
    if unknown:
        run = _understood(use, piece, run, unknown)
    if not use.amounts and any(map(is_amount, run)):
        use.unsure += (token for token in run if token.has(Role.AIDS))
        use.vague |= sum(token.is_unknown for token in use.tokens) > _FURTHEST_DAMAGE
    use.marked |= any(is_amount(token) and _is_marked(piece, token) for token in run)
    use.marked |= piece.has(*_HELPS) and bool(use.amounts or piece.has_amount)
    is_called_one = any(token.text.lower().startswith("effect") for token in run)
    cue = Role.EFFECT if piece.after(Role.PLUS, Role.AND) or is_called_one else None
    use.describe(Detail(tuple(run), piece.field or cue, piece.opener))


def _is_marked(piece: Piece, amount: Token) -> bool:
    # With no case to go by, "FEELING GREAT BROTHER" is much like "ZAP HIGH PLASMA".
    runs_on = not piece.cased and piece.tokens[-1].is_unknown
    terse_level = amount.has(Role.LEVEL) and not (piece.place.prose or runs_on)
    return amount in piece.marked or terse_level or piece.field is Role.DAMAGE


def _is_a_gloss(use: Used, piece: Piece) -> bool:
    """What follows an effect in round brackets only says what the effect does."""
    last = use.tokens[-1] if use.tokens and use.amounts else None
    if not (last and last.has(Role.EFFECT)) or last.has(Role.COOLDOWN, Role.CHARGE):
        return False
    if not piece.after(Role.OPEN) or piece.after(Role.SQUARE) or piece.hedges:
        return False
    others = {token.meaning for token in piece.marked if token.has(Role.EFFECT)}
    explains = piece.has(Role.TURN, Role.EACH) or (strays(piece.tokens) and not piece.has_amount)
    return bool(explains) and others <= {last.meaning, "True Damage"}


def _is_their_own_term(piece: Piece, run: Run, unknown: Run) -> bool:
    """A few capitalised words in a list of terms are an effect or a trait of their own."""
    if len(run) < len(piece.tokens) or len(run) > _LONGEST_EFFECT or signals(run):
        return False
    listed = not piece.place.prose and not piece.after(Role.STOP) and not piece.before(Role.COLON)
    titled = piece.after(Role.SQUARE) or (piece.cased and all(map(is_capital, unknown)))
    plain = all(token.has(Role.WORD) for token in unknown) and not piece.has(Role.READER, Role.CARD)
    return listed and titled and plain


def _add_own_term(use: Used, piece: Piece, run: Run) -> None:
    said = piece.said([token for token in run if is_capital(token) or not is_small(token)])
    if piece.field is Role.TRAIT:
        use.description.traits.append(said)
    elif piece.field in (None, Role.EFFECT):
        use.description.effects.append(said)


def _understood(use: Used, piece: Piece, run: Run, unknown: Run) -> Run:
    """Of a phrase with unknown words, only what could be nothing else."""
    found, use.loose = signals(run), True
    hedges = [token for token in run if token in piece.retractions]
    if not found:
        use.unsure += () if piece.has(*_OF_ITS_ANSWER, Role.COOLDOWN) else hedges
        helps = piece.has(Role.SELF) or not (piece.place.prose or use.amounts)
        kinds = (*_KEPT_FROM_PROSE, *_HELPS) if helps else _KEPT_FROM_PROSE
        return [token for token in run if token.has(*kinds)]
    use.unsure += (*hedges, *(t for t in run if t.has(Role.NOT, Role.MINUS, Role.DECIMAL)))
    use.unsure += (token for token in unknown if token in found)
    if not piece.place.prose and piece.tokens[-1].is_unknown and any(map(is_amount, run[-2:])):
        use.unsure.append(run[-1])  # It stands where an effect would: "Needle 3 tox".
    use.unsure += (  # "30% of a shoelace"
        after
        for figure, of, after in zip(run, run[1:], run[2:], strict=False)
        if figure.has(Role.PERCENT) and of.has(Role.OF) and after.has(Role.ARTICLE)
    )
    vague = [token for token in found if token not in piece.marked and not token.numbers]
    terse = not piece.place.prose
    vague = [token for token in vague if not terse or (token.has(Role.LEVEL) and use.amounts)]
    use.unsure += (token for token in vague if token.has(Role.EFFECT) or terse)
    dropped = [*unknown, *vague]
    if not piece.has_amount:
        dropped += (token for token in run if token.has(*_HELPS))
    return [token for token in run if token not in dropped]


def _without_false_terms(run: Run) -> Run:
    """As in "no Bleed", "instead of 5%", "pulls you into melee" and "blows it away"."""
    denied = [
        each
        for before, token in pairwise(run)
        if (before.has(Role.NOT) and token.has(Role.EFFECT))
        or (before.has(Role.FORMERLY) and is_amount(token))
        or (before.has(Role.TO) and token.has(Role.MELEE))
        or (before.has(Role.EFFECT) and before.text.islower() and token.text == "it")
        for each in (before, token)
    ]
    source = next((at for at, token in enumerate(run) if token.has(Role.FROM)), len(run))
    denied += (
        token  # "+2 from Home Ground"
        for before, token in pairwise(run[source:])
        if token.has(Role.EFFECT) and before.is_unknown and is_capital(before)
    )
    return [token for token in run if token not in denied]
