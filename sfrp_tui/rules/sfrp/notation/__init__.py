"""Reading sheets, virus files and attacks in the way that the forum writes them."""
