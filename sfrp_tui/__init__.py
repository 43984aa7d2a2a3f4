"""An unofficial terminal battle tracker for Star Force RP."""

__version__ = "2.0.0.dev0"
