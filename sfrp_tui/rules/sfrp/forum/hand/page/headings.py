"""The labels that people give the parts of a summary, and the fields of an attack."""

from sfrp_tui.rules.sfrp.forum.hand.claims import Heading
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

_WHOSE = any_of("""my, his, her, their, the, current, poster s, poster, this turn s, end of turn,
    final, updated, quick, i{1,3}, iv, part \\w+""")
_AFTER = any_of("stage, phase, step, section, this turn, this round, made, taken")
_SUMMARY = any_of("""summary, summery, sumary, summ, recap, resume, resumen, resumo, breakdown,
    tl dr, tldr, mechanics, crunch, rundown, overview, bookkeeping, debrief""")
_KIND = any_of("battle, combat, turn, action, stat, fight, game, mission")
_LOG = any_of("log, report, data, info, block, notes, record, stuff, bits?")
_ANSWER = any_of("respond(?: to)?, answer, deal with, handle, react to")
_MUST = r"(?:(?:must|needs?|has|have|to) ){0,2}"
_CARDS = any_of("(?:battle )?cards?, (?:battle )?chips?")
_FACE = any_of("must, faces?, (?:is |are |re )?facing, way")

# The first that fits is meant. Words are in lower case, with no marks between them.
_LABELS = {
    Heading.REFERENCE: rf"""(?:special|known|available|my|his|her|other|unused) (?:attacks|moves),
        attack list, move ?(?:list|set|pool), moves, arsenal, load ?out, kit, abilities, passives?,
        equipment, gear, reference, (?:\w+ ){{0,2}}for reference, reference only, ref,
        (?:battle )?cards,
        {_CARDS} (?:left|remaining|in hand|in custom|available|slotted|loaded|held),
        (?:remaining|available|loaded) {_CARDS}, hand, folder, deck,
        custom(?: hand| cards| screen)?, chips, inventory, unused(?: cards)?, weak(?:ness(?:es)?)?,
        strengths?, sheet, profile, character sheet, in hand, ready, available,
        not used(?: this turn)?, sig(?:nature)? block""",
    Heading.SUMMARY: rf"""(?:\w+ ){{0,3}}{_SUMMARY}(?: \w+){{0,4}}, (?:\w+ ){{0,3}}{_KIND} {_LOG},
        numbers, maths?, results?, in short, in brief, short version, sum, stats? for nerds,
        ooc stats, mechanically, in game terms, in plain english, translation,
        for the (?:mods?|gm|ref)""",
    Heading.RESPONSE: r"""responses?, resp, res, defen[cs]es?, defensive(?: actions?)?, defending,
        def, reactions?, react, answers?, incoming(?: attacks?| damage)?, inbound, in, threats?,
        defen[cs]e actions?, damage(?: in| received)?, dmg(?: in)?, hits, responding, r, d,
        (?:responses?|responding|reply|answers?|reactions?) to reader(?: s)?(?: attacks?| turn)?""",
    Heading.ACTIONS: """actions?, acts?, attacks?, atks?, offen[cs]e, offensive(?: actions?)?, move,
        turn, attack actions?, (?:actions?|attacks?|moves?) (?:used|performed|declared),
        (?:attack |card )?name, card, battle card, chip, skill, ability, weapon, technique, spell,
        signature(?: attack)?, sig, free(?: action)?, active, a, o, use, used, uses, bonus action,
        out, outbound, commands?, orders, retaliation""",
    Heading.RECAP: rf"""(?:(?:reader|things|stuff|attacks) )?{_MUST}{_ANSWER}(?: in order)?,
        outgoing(?: attacks?| damage)?, (?:damage|dmg) out, pending,
        (?:incoming|attacks?|threats?|coming|to do) (?:for|at|to|on|against|vs) reader,
        for reader(?: to {_ANSWER})?, reader {_FACE}(?: \w+){{0,4}},
        (?:coming|headed|heading)(?: back)? (?:at reader|reader way)""",
    Heading.MOVEMENT: "movement, moves? panels?, change panels?, panel change, position",
    Heading.SUPPORT: "supports?, utility, buffs?",
    Heading.COUNTER: "counter(?: ?attack)?, riposte",
    Heading.TOTALS: """status(?:es)?, stats?, resources?, totals?, state, vitals, conditions?, end,
        ending, status effects?, statuses on me, debuffs?, ailments?, remaining, tracker, poster,
        me, standing, end state, gauges?, hud, scoreboard""",
    Heading.COOLDOWNS: "cool ?downs?, cds?, on (?:cool ?down|cd), cooling(?: down)?",
    Heading.CHARGES: "charges, held(?: charges)?, charges held, stored charges?",
    Heading.CARDS_USED: f"{_CARDS} (?:used|played|spent), (?:used|spent) {_CARDS}",
    Heading.PLAN: """next(?: turn| round| post| time| up| episode)?, plans?(?: for next turn)?,
        upcoming, coming (?:up|soon|next), next turn plans?, up next, later, preview""",
    Heading.ASIDE: """ooc(?: notes?)?, o o c, out of character, a n, p s, p p s, p?ps, btw,
        author s notes?, off topic, side note""",
    Heading.EDIT: r"""edit(?:ed)?(?: \d)?, edited to add, eta, update, correction, erratum,
        reason(?: for edit(?:ing)?)?, edit reason""",
    Heading.READER: "reader(?: s)?(?: status| stats?)?",
    Heading.FLAVOUR: "description, desc, flavou?r(?: text)?, appearance, lore",
}
# The fields of an attack's entry. They go on describing the attack before them.
_FIELDS = {
    Role.DAMAGE: "(?:final |total |base )?(?:damage|dmg|power)(?: level)?",
    Role.EFFECT: """(?:added |special )?(?:effects?|fx), drawbacks?, properties, breakers?,
        inflicts, keywords?, tags, riders?, extras?""",
    Role.TRAIT: "traits?, elements?, affinity, attribute",
    Role.SMALL: "range, type, kind, targets?, class, cost, notes?, baseline, health, hp, hits",
}
_HEADING_PATTERNS = {
    heading: verbose(rf"(?:{_WHOSE}[ ]){{0,4}} {any_of(labels)} (?:[ ]{_AFTER})?")
    for heading, labels in _LABELS.items()
}
_FIELD_PATTERNS = {
    role: verbose(rf"(?:attack[ ])? {any_of(labels)}") for role, labels in _FIELDS.items()
}
_LONGEST = 100  # Characters.


def heading_of(words: str) -> Heading | None:
    """`words` are in lower case, with "poster" and "reader" in place of those names."""
    patterns = _HEADING_PATTERNS.items() if len(words) <= _LONGEST else ()
    return next((heading for heading, pattern in patterns if pattern.fullmatch(words)), None)


def field_of(words: str) -> Role | None:
    return next((role for role, each in _FIELD_PATTERNS.items() if each.fullmatch(words)), None)
