"""Every value that `set` can reach on a fighter."""

from sfrp_tui.rules.sfrp.commands.tracked import body, timers

TRACKED = body.VALUES | timers.VALUES
SPELLINGS = {
    "charges": "charge",
    "cooldowns": "cooldown",
    "status": "timer",
    "cards": "hand",
    "max_hp": "max hp",
    "defenses": "guard",
    "turns": "timer",
}
