"""The screens that only Star Force RP has: its editors, its workshop and its tutor."""
