"""Every condition, each one entry with its numbers, its hooks and its help."""

from sfrp_tui.rules.tactics.engine.conditions import body, defeat, elements, mind, stance

_ALL = stance.CONDITIONS + body.CONDITIONS + mind.CONDITIONS + elements.CONDITIONS
CONDITIONS = {each.name: each for each in (*_ALL, *defeat.CONDITIONS)}
SPELLINGS = {name: each for each in CONDITIONS.values() for name in (each.name, *each.aliases)}
FOLLOWERS = {name: each.follows for name, each in CONDITIONS.items() if each.follows}
