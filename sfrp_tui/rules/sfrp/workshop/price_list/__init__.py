"""What the rules say that each baseline, class, effect and drawback costs or earns."""
