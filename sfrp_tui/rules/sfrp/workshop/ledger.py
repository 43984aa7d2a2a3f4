"""The lines of a price. Nothing is priced off the ledger."""

from collections.abc import Iterable

from attrs import frozen

from sfrp_tui.rules.sfrp.workshop.amounts import FREE, NOTHING, Cost, Price, Worth


@frozen
class Entry:
    label: str
    price: Price
    timing: str = ""  # The name of the cooldown or charge that it is the sum of.

    def __str__(self) -> str:
        return f"{self.label}: {self.price}"


def remark(label: str, words: str, *doubts: str) -> Entry:
    """A line that changes no total."""
    return Entry(label, Price(remark=words, unclear=doubts))


def cost_of(entries: Iterable[Entry]) -> Cost:
    return sum((entry.price.cost for entry in entries), FREE)


def worth_of(entries: Iterable[Entry]) -> Worth:
    return sum((entry.price.worth for entry in entries), NOTHING)
