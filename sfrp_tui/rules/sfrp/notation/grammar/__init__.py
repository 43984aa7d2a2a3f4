"""The one grammar of what players write: posts, `incoming` and attack entries."""
