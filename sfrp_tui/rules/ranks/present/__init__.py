"""What a player sees: words, panes, menus and the reference."""
