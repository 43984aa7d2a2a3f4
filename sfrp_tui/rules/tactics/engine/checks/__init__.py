"""Every check, each one entry with the stats that it opposes and what each result does."""

from sfrp_tui.rules.tactics.engine.checks import defence, harm, recovery, senses

GROUPS = {
    "Attack": defence.CHECKS,
    "Harm": harm.CHECKS,
    "Senses and rhetoric": senses.CHECKS,
    "Recovery": recovery.CHECKS,
}
CHECKS = {each.name: each for group in GROUPS.values() for each in group}
