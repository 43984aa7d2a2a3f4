"""A Report as BBCode, Markdown or plain text."""

from sfrp_tui.export.layout import FORMATS, WRAPPERS, Style
from sfrp_tui.export.writing import render

__all__ = ["FORMATS", "WRAPPERS", "Style", "render"]
