"""The inverse of `render`. It lives in the core, which reads pasted posts with it."""

from sfrp_tui.core.paste.plain import plain_lines

__all__ = ["plain_lines"]
