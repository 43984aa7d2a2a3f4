from tests.sfrp.ring import duel


def test_a_rebound_keeps_its_attacks_limit_on_where_it_is_used():
    ash = {"Echo": "High [Rebound] [Only on (Grass)]"}
    ring = duel(ash=ash, panels="Grass", start=["Ash=Grass"]).volley("Echo").idle()
    ring.do("move Null").refuses("rebound Echo", "only on Grass")
    assert ring.do("undo", "rebound Echo").damages == [5]
