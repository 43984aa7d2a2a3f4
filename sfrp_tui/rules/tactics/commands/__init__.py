"""The command table."""

from sfrp_tui.kit.roster import POST_VERBS, override_verbs
from sfrp_tui.rules.tactics.commands import answers, attacking, moving, overrides, searching, using

VERBS = (
    *attacking.VERBS,
    *answers.VERBS,
    *moving.VERBS,
    *using.VERBS,
    *searching.VERBS,
    *POST_VERBS,
    *overrides.VERBS,
    *override_verbs(overrides.TRACKED),
)
