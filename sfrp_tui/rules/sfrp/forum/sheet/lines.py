"""The lines of a sheet on the forum: what is a heading, what is a label, and what each means."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.paste.markup import Tag, tokens, without_markdown
from sfrp_tui.core.text import clean, fold, plain_marks, shortened

STATS, ATTACKS, CARDS, ABILITIES, STATUSES = "stats", "attacks", "cards", "abilities", "statuses"
STORY = "story"
QUOTED = re.compile(r'"(?:[^"]|"")*+"')

_HEADINGS = {
    STATS: r"(?:\w+ ){0,2}(?:stats|statistics|info|information|profile|sheet)|proficiencies",
    ATTACKS: r"(?:weapons? (?:and|&|/) )?(?:\w+ )?attacks|weapons|(?:signature|giga) attack",
    CARDS: r"(?:\w+ ){0,2}(?:cards|folder)",
    ABILITIES: r"(?:\w+ )?abilities|passives",
    STATUSES: r"(?:\w+ )?statuses",
    STORY: r"appearance|personality|history|bio(?:graphy)?|back(?:story|ground)|notes|trivia",
}
_DECORATION = " -=~*#_.:°•·|<>{}[]/\\★☆◆"
_BULLET = re.compile(r"^(?:[°•·▪►»>]++ ?|[-*+#]++ |\d{1,2}[.)] )++")
_TAB = re.compile(r"\[/?ptab\w*+(?:=([^\[\]\n]*+))?\]", re.IGNORECASE)
_NO_TITLE = re.compile(r"(?i)(?:click|show|hide|open|spoiler|image|picture|details|more)\b")
_PARTED = re.compile(r"(?<!\S)¦(?!\S)")


@frozen
class Unread:
    text: str
    why: str

    def __str__(self) -> str:
        return f'"{shortened(self.text)}": {self.why}'


class Labels:
    """Keys of a file, each with the labels that people give it. The first is the one we write."""

    def __init__(self, spellings: Mapping[str, str], *, bracketed: bool = False) -> None:
        """With `bracketed`, `[Damage] High` has a label too."""
        self.written = {key: labels.partition("|")[0] for key, labels in spellings.items()}
        self._keys = {fold(s): key for key, each in spellings.items() for s in each.split("|")}
        self.pattern = "|".join(map(re.escape, sorted(self._keys, key=len, reverse=True)))
        colon = " ?:?" if bracketed else " ?:"
        self._opening = re.compile(
            rf"\[(?P<a>{self.pattern})\]{colon}|(?P<b>{self.pattern}) ?(?:[:=]|[-–—] )",
            re.IGNORECASE,
        )

    def key(self, label: str) -> str:
        return self._keys.get(fold(label), "")

    def field(self, line: str) -> tuple[str, str]:
        """The key that a line begins with, or an empty one, and the rest of it."""
        if not (found := self._opening.match(line)):
            return "", line
        return self.key(found["a"] or found["b"]), line[found.end() :].strip()


_TEXT = "Description|Flavor|Flavour"
SHEET = Labels(
    {
        "name": "Name|Character|Character Name|Wave Warrior|Wave Form|Wave Name|Wave Form Name",
        "text": f"{_TEXT}|About",
        "hp": "Health|HP|Max HP|Max Health|Hit Points",
        "version": "Version|Current Version",
        "prestige": "Prestige",
        "base_damage": "Base Damage",
        "proficiency": "Main Proficiency|Proficiency|Element|Main Element|Affinity",
        "traits": "Traits|Trait|Proficiencies|Other Proficiencies|Skills|Enhancements",
        "strengths": "Strengths|Strength|Strong Against",
        "weaknesses": "Weaknesses|Weakness|Weak To",
        "actions": "Actions|Action",
        "charge": "Charge",
        "rate": "Rate",
        "defense": "Defense|Defence|Def",
        "warps": "Warps|Warp|Dodges",
        "evades": "Attacks per Warp|Evades",
        "undershirts": "Undershirts|Undershirt",
        "priority": "Priority",
        "regen": "Natural Regen|Regen|Regeneration",
        "speed": "Speed",
        "air_shoes": "Air Shoes",
        "float_shoes": "Float Shoes",
        "custom_length": "Custom Length",
        "basic_range": "Basic Attack Range",
        "basic_trait": "Basic Attack Trait",
        "exp": "Experience|Exp|XP",
        "zenny": "Zenny",
        "frags": "Noise Frags|Frags|Bug Frags",
        "won_cards": "Cards Won",
    }
)
ATTACK = Labels(
    {
        "name": "Name|Attack|Attack Name|Card|Card Name",
        "text": _TEXT,
        "copies": "Copies|Quantity",
        "weapon": "Weapon",
        "class": "Class",
        "baseline": "Baseline",
        "traits": "Traits|Trait|Element|Affinity",
        "range": "Range",
        "damage": "Damage|Dmg|Final Damage",
        "effects": "Attack Effects|Effects|Effect|Drawbacks|Drawback",
    },
    bracketed=True,
)
ABILITY = Labels(
    {"name": "Name|Ability|Ability Name", "text": f"{_TEXT}|Effect|Effects"}
    | {key: key.title() for key in ("modifiers", "immunities", "counter", "refill", "remind")}
    | {key: key.title() for key in ("transformation", "turns", "enables", "disables", "resonates")}
)
STATUS = Labels(
    {"name": "Name|Status", "text": _TEXT, "turns": "Turns|Duration"}
    | {key: key.title() for key in ("tier", "damage", "healing", "stacks", "modifiers")}
)
LABELS = {ATTACKS: ATTACK, CARDS: ATTACK, ABILITIES: ABILITY, STATUSES: STATUS}
LISTS = ("won_cards", "modifiers", "immunities", "enables", "disables")


def lines_of(text: str) -> Iterator[str]:
    """Each line without its markup or its bullet. A blank one stays, as it may end an entry."""
    found = [*tokens(_TAB.sub(lambda tab: f"\n{tab[1] or ''}\n", text))]
    markdown = not any(isinstance(token, Tag) for token in found)
    for line in "".join(_texts(found)).splitlines():
        for part in _PARTED.split(line):
            # An export of ours disguises these two, which could be taken for markup.
            own = part.replace("＝\u200b", "=").replace("¦¦", "¦")
            own = without_markdown(own).replace("**", "") if markdown else own
            own = " ".join(clean(own).split())
            yield _BULLET.sub("", own) if own.strip(_DECORATION) else ""


def _texts(found: Iterable[Tag | str]) -> Iterator[str]:
    """The cells of a row stay on one line. A spoiler's title heads what it hides."""
    after_cell = False
    for token in found:
        if isinstance(token, str):
            text = token.lstrip() if after_cell else token
            after_cell = after_cell and not text
            yield text
        elif token.name == "spoiler" and token.value and not _NO_TITLE.match(token.value):
            yield f"\n\n{token.value}\n"
        elif after_cell := token.closing and token.name in ("td", "th"):
            yield " "
        else:
            yield "\n" if token.name in ("spoiler", "table") else token.in_text


def heading_in(line: str) -> str:
    """The part of a sheet that this line is the heading of, if any."""
    words = fold(line[:200]).strip(_DECORATION)
    return next((part for part, form in _HEADINGS.items() if re.fullmatch(form, words)), "")


def is_nothing(value: str) -> bool:
    return fold(value).strip("[]. ") in ("", "-", "--", "none", "n/a", "na", "tba")


def unquoted(value: str) -> str:
    return value[1:-1].replace('""', '"') if QUOTED.fullmatch(value) else value


def items_in(value: str) -> list[str]:
    """What stands between the commas. An item with a comma of its own is in quotes."""
    if len(value) > limits.PASTED_LIST_LENGTH:
        raise Unreadable(
            "A list is too long.", f"Keep it to {limits.PASTED_LIST_LENGTH:,} characters."
        )
    return [item for item in next(csv.reader([value], skipinitialspace=True), []) if item]


def undecorated(line: str) -> str:
    return plain_marks(line).strip(_DECORATION)
