"""Virus threads: waves, Noise, the boss, and the viruses playing by themselves."""
