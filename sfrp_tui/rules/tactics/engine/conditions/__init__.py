"""Every condition, each one entry with its numbers, its hooks and its help."""

from sfrp_tui.rules.tactics.engine.conditions import body, defeat, elements, mind, stance

GROUPS = {
    "Stance": stance.CONDITIONS,
    "Body": body.CONDITIONS,
    "Mind": mind.CONDITIONS,
    "Elements": elements.CONDITIONS,
    "Defeat": defeat.CONDITIONS,
}
CONDITIONS = {each.name: each for group in GROUPS.values() for each in group}
SPELLINGS = {name: each for each in CONDITIONS.values() for name in (each.name, *each.aliases)}
