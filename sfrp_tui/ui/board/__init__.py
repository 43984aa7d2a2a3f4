"""A Board on the screen: the panes, the map, and sharing out the room for them."""
