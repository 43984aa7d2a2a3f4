"""Ranks: techniques in nine ranks, paid for with Battle Cards and stamina."""
