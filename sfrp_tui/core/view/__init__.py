"""What a rule system hands to the screen and to the exports."""

from sfrp_tui.core.view import wording as wording  # Importing it registers the words.
