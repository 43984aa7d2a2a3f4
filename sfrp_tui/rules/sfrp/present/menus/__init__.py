"""The menus. They group and label the actions that the system lists."""
