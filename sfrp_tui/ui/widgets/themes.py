"""The tracker's own two themes: a night sky, and paper."""

from textual.theme import Theme

NIGHT = Theme(
    name="starlight",
    primary="#5fb4ff",
    secondary="#a99bff",
    accent="#ffc861",
    success="#5fd6a0",
    warning="#ffb454",
    error="#ff7085",
    foreground="#dfe5f5",
    background="#0f1424",
    surface="#171e33",
    panel="#222b47",
    variables={
        "text-primary": "#7cc2ff",
        "text-accent": "#ffc861",
        "text-success": "#5fd6a0",
        "text-warning": "#ffb454",
        "text-error": "#ff8595",
    },
)

DAY = Theme(
    name="daylight",
    primary="#1f66c1",
    secondary="#6446c2",
    accent="#9a4b00",
    success="#16744a",
    warning="#945800",
    error="#b8233f",
    foreground="#1c2233",
    background="#fbf9f4",
    surface="#f1eee5",
    panel="#e3e0d6",
    dark=False,
    variables={
        "text-primary": "#1a5aad",
        "text-accent": "#9a4b00",
        "text-success": "#16744a",
        "text-warning": "#8a5200",
        "text-error": "#b8233f",
    },
)
