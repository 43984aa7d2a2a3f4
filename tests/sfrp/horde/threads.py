"""Short ways to reach a point in a virus thread."""

from tests.sfrp.ring import horde, sheet

ATTACKS = {
    "Poke": "1",
    "Prod": "Low",
    "Jab": "Moderate",
    "Hook": "High",
    "Smash": "Great",
    "Crush": "Immense",
    "Ruin": "Outstanding",
    "Spark": "High Elec",
    "Arc": "High Elec",
    "Punch": "High melee",
}


def warrior(attacks=(), **keys):
    """One who outlasts any wave and can make many attacks in a post."""
    return sheet({**ATTACKS, **dict(attacks)}, **{"hp": 5000, "actions": 8, **keys})


def thread(party="Ash", **options):
    sheets = {name.lower(): warrior() for name in party.split()}
    return horde(party, **{**sheets, **options})


def standing(ring):
    return [each.name for each in ring.state.fighters if each.virus and each.standing]


def to_horde_summary(ring):
    """End the warriors' posts, taking what is left, until the viruses have played."""
    if ring.json["stage"] == "summary":
        ring.do("next")
    while ring.json["active"] != "Horde":
        ring.do("idle" if ring.json["stage"] == "response" else "done")
    return ring


def clear(ring):
    """Delete the wave by fiat, which drops no card and makes no Noise."""
    ring.do(*(f"defeat {name}" for name in standing(ring)))
    while ring.json["stage"] not in ("between-waves", "over"):
        ring.do("next") if ring.json["stage"] == "summary" else to_horde_summary(ring)
    return ring


def facing(name="Clank", version=1, *, giant=False, noise=0, ring=None):
    """The first wave of that version, at the viruses' Summary. The others in it are Gnashers."""
    ring = ring or thread()
    for wave in range(1, version):
        clear(ring.do(f"wave {'harder ' * (wave > 1)}{', '.join(['Gnasher'] * wave)}"))
    names = ", ".join(["giant " * giant + name, *["Gnasher"] * (version - 1)])
    return ring.do(f"set noise {noise}", f"wave {'harder ' * (version > 1)}{names}")


def my_action(ring):
    return ring.do("next", "take all")


def exposed(ring, name="Clank A", *, undershirts=False):
    """On to my Action stage, against a virus with no dodge and, unless asked, no Undershirt."""
    my_action(ring).do(f"set {name} warps 0")
    return ring if undershirts else ring.do(f"set {name} undershirts 0")


def volley(ring, *attacks, at="Clank A"):
    """Make the attacks, and let the viruses answer them."""
    return ring.do(*(f"attack {attack} at {at}" for attack in attacks), "done")


def made_by(ring, name):
    return [strike["damage"] for strike in ring.json["pending"] if strike["from"] == name]
