"""The editor of sheets, card collections and virus files."""
