"""What a rule system may build on: a roster that posts in turn, and a square grid."""
