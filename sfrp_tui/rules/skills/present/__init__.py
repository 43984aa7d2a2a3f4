"""What the player sees: panes, the map, menus, the Summary and the reference."""
