"""An unofficial terminal battle tracker for Star Force RP."""

__version__ = "1.0.0"
