"""The frozen data: a sheet with its entries, a battle, and what happens in it."""
