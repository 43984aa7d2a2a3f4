"""How the battles in saves/ were played. To play them afresh: python -m scripts.example_saves"""

from sfrp_tui.storage import demos, folders
from sfrp_tui.storage.session import Session

DUEL = (
    "attack Flare Shot; attack Spark; end; next; "
    "take all; attack Thorn; end; next; "
    "take all; engage; charge Triple Slash; attack Spark; end; next; "
    "take all; use Bark Wall; charge Vine Lash; end; next; "
    "take all; attack Triple Slash; end; next"
)
HORDE = (
    "wave Dewdrop; next; "
    "take all; attack Arc; end; next; "
    "take all; end; next; next; "
    "wave Scorchpaw, Clank; next"
)


def example(title, kind, sheets, script, **options):
    commands = tuple(script.split("; "))
    return demos.Demo("", title, "", "sfrp", kind, sheets, options=options, commands=commands)


EXAMPLES = {
    "example-duel": example(
        "Example: Cinder vs Bramble", "duel", ("Cinder", "Bramble"), DUEL, panels=("Grass",)
    ),
    "example-horde": example(
        "Example: two against the horde", "horde", ("Volta", "Marlow"), HORDE, seed=("11",)
    ),
}

if __name__ == "__main__":
    for name, demo in EXAMPLES.items():
        battle, path = demos.battle_of(demo), folders.examples() / f"{name}.toml"
        path.unlink(missing_ok=True)
        Session.create(battle, path, demo.title)
    (folders.examples() / ".sfrp.lock").unlink(missing_ok=True)
