"""What a rule system may build on: a roster that posts in turn, its verbs and menus, and a grid."""
