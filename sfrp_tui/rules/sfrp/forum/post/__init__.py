"""Reading a pasted post."""
