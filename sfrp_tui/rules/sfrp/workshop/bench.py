"""An attack in the making, and the character that it is for."""

from functools import cached_property
from typing import Any

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.sfrp.effects.cooldown import PlainCooldown
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect, profile_of, read_effect
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.notation.tags import read_tags
from sfrp_tui.rules.sfrp.workshop.appraisal import appraise, baseline_for, mismatches
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import Price
from sfrp_tui.rules.sfrp.workshop.price_list.effects import price_of
from sfrp_tui.rules.sfrp.workshop.pricing import limits
from sfrp_tui.rules.sfrp.workshop.pricing.quote import Quote, choices_in, quote
from sfrp_tui.rules.sfrp.workshop.pricing.timing import is_timing, list_price, price_in

NOBODY = Sheet("")


@frozen
class Bench:
    attack: Attack  # Its effects are only those that were chosen. The quote adds what they owe.
    sheet: Sheet = NOBODY
    original: Attack | None = None  # As the sheet had it, if it came from one.

    @classmethod
    def new(cls, sheet: Sheet = NOBODY) -> "Bench":
        traits = (sheet.proficiency,)
        return cls(Attack("New attack", traits=traits, baseline="Basic Artillery"), sheet)

    @classmethod
    def of(cls, attack: Attack, sheet: Sheet = NOBODY) -> "Bench":
        baseline = baseline_for(attack, sheet)
        chosen = evolve(choices_in(attack, baseline, sheet), baseline=baseline.name)
        return cls(chosen, sheet, attack)

    @cached_property
    def quote(self) -> Quote:
        return quote(self.attack, baseline_for(self.attack, self.sheet), self.sheet)

    @cached_property
    def untouched(self) -> bool:
        start = Bench.of(self.original, self.sheet) if self.original else Bench.new(self.sheet)
        return self.attack == start.attack

    @property
    def chosen(self) -> tuple[Effect, ...]:
        return profile_of(self.attack.effects).effects

    @cached_property
    def others(self) -> tuple[Attack, ...]:
        """The character's attacks, apart from this one."""
        own = self.original and self.original.name
        return tuple(each for each in self.sheet.attacks if each.name != own)

    @cached_property
    def faults(self) -> tuple[str, ...]:
        """The attack's own, and those that it would bring to the sheet."""
        return (*self.quote.faults, *limits.brought_by(self.quote.attack, self.others, self.sheet))

    @property
    def verdict(self) -> tuple[str, Tone]:
        """An attack from a sheet is judged as the sheet has it, until it is reworked."""
        if self.faults:
            return counted(len(self.faults), "fault"), Tone.BAD
        original, paid = self.original, self.quote.attack.damage
        if original and self.untouched:
            appraisal = appraise(original, self.sheet)
            if appraisal.tone is not Tone.GOOD:
                return appraisal.verdict, appraisal.tone
        if original and original.damage.points > paid.points:
            return f"Pays for {paid.written}, not the sheet's {original.damage.written}", Tone.ALERT
        if self.quote.for_staff:
            return "Staff must price a part", Tone.ALERT
        return "Paid for", Tone.GOOD

    @property
    def shortfalls(self) -> tuple[str, ...]:
        """What the sheet's attack lacks, and the one on the bench has been given."""
        if not (self.original and self.untouched):
            return ()
        return (*mismatches(self.original, self.quote),)

    def price(self, effect: Effect) -> Price:
        """What it costs or earns here, or would if it were added."""
        if is_timing(effect):
            chosen = effect.text in self.attack.effects
            return price_in(self.quote.ledger, effect) if chosen else list_price(effect)
        if effect.text in self.quote.baseline.effects:
            return Price(remark="free with this baseline")
        return price_of(effect, self.attack, self.sheet)

    def changed(self, **changes: Any) -> "Bench":
        return evolve(self, attack=evolve(self.attack, **changes))

    def for_sheet(self, sheet: Sheet) -> "Bench":
        """A trait that is only the last character's Proficiency becomes the next one's."""
        follows = self.attack.traits == (self.sheet.proficiency,) and not self.original
        return evolve(self.changed(traits=(sheet.proficiency,)) if follows else self, sheet=sheet)

    def for_character(self, **changes: Any) -> "Bench":
        return evolve(self, sheet=evolve(self.sheet, **changes))

    def adding(self, text: str, instead_of: str = "") -> "Bench":
        """With an effect, in the place of any that it rules out. Raises Unreadable."""
        new = read_effect(text)
        texts = (
            new.text if each.text == instead_of or _excludes(new, each) else each.text
            for each in self.chosen
        )
        return self.changed(effects=read_tags(dict.fromkeys((*texts, new.text))).effects)

    def without(self, text: str) -> "Bench":
        return self.changed(effects=tuple(each for each in self.attack.effects if each != text))


def _excludes(new: Effect, old: Effect) -> bool:
    cooldowns = all(isinstance(effect.rule, PlainCooldown) for effect in (new, old))
    return cooldowns or (new.rule is old.rule and not new.rule.repeats)
