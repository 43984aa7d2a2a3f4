"""What runs out with the turns: cooldowns, charges and augments."""
