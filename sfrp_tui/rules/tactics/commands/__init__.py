"""The command table."""

from sfrp_tui.kit.roster import POST_VERBS, override_verbs
from sfrp_tui.rules.tactics.commands import answers, attacking, moving, overrides, senses, using

VERBS = (
    *attacking.VERBS,
    *answers.VERBS,
    *moving.VERBS,
    *using.VERBS,
    *senses.VERBS,
    *POST_VERBS,
    *overrides.VERBS,
    *override_verbs(overrides.TRACKED),
)
