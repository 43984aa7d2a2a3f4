"""The rules' price list as a calculator. It gives advice, and no battle asks for it."""
