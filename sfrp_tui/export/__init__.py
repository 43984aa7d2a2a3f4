"""A Report as BBCode, Markdown or plain text."""
