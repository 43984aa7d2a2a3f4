"""Reading the files that players write."""
