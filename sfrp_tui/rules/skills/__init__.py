"""Tagged skills on a square grid."""
