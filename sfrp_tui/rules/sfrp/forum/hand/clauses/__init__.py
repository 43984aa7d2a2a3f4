"""From lines to claims: what each clause says, before the rest of the post is known."""
