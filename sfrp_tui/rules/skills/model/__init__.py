"""The frozen data: a sheet with its entries, and a battle at one moment."""
