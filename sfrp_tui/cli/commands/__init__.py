"""One module for each subcommand. `cli.parser` lists them."""
