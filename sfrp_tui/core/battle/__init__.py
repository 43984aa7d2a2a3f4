"""A battle with its history: the journal, undo, corrections and the Summaries as posted."""
