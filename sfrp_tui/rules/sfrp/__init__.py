"""Star Force RP, version 7. The rules are the forum's; the readings of their gaps are ours."""

import importlib
import pkgutil


def _register_entries() -> None:
    """Import every entry, so that adding one takes nothing but its own file."""
    for subject in ("statuses", "panels", "effects"):
        package = importlib.import_module(f"{__name__}.{subject}")
        for module in pkgutil.iter_modules(package.__path__):
            importlib.import_module(f"{package.__name__}.{module.name}")


_register_entries()
