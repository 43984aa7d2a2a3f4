from tests.sfrp.ring import duel, sheet

ASH = sheet({"Comet": "Immense [2-Turn Held Charge]"}, warps=1)


def charged():
    ring = duel(ash=ASH, bryn={"Jolt": "Harmless [Interrupt]"})
    return ring.do("charge Comet", "charge basic", "charge basic", "done").volley("Jolt")


def test_even_a_harmless_uncharged_hit_strips_every_charge():
    assert charged().do("take")["Ash"]["charges"] == {}


def test_a_miss_strips_none():
    assert charged().do("dodge")["Ash"]["charges"] == {"Comet": 1, "basic": 2}
