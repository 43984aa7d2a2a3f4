"""The battle as the screen, the Summary and the reference show it."""
