"""The rule systems. Each is a folder here whose `system` module holds `SYSTEM`."""

import importlib
import pkgutil

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.system import AnySystem

DEFAULT = "sfrp"


def names() -> list[str]:
    """Every system, the default first. None of them is imported."""
    found = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
    return sorted(found, key=lambda name: (name != DEFAULT, name))


def load(name: str) -> AnySystem:
    # The name may come from someone else's save, so only a listed one is imported.
    if name not in names():
        raise Unreadable(f'There is no rule system "{name}". Use one of: {", ".join(names())}.')
    system: AnySystem = importlib.import_module(f"{__name__}.{name}.system").SYSTEM
    return system
