"""Files in and out: saves, sheets and the player's folders."""
