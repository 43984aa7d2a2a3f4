"""Every check, each one entry with the stats that it opposes and what each result does."""

from sfrp_tui.rules.tactics.engine.checks import defence, harm, recovery, senses

_ALL = (*defence.CHECKS, *harm.CHECKS, *senses.CHECKS, *recovery.CHECKS)
CHECKS = {each.name: each for each in _ALL}
