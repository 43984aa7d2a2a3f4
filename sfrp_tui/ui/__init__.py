"""The Textual app. It draws what a rule system hands it and knows no rule."""
