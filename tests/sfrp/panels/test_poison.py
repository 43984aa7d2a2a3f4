from tests.sfrp.ring import duel, sheet


def swamp(**keys):
    return duel(ash=sheet(**keys), panels="Poison", start=["Ash=Poison"])


def test_it_adds_a_stack_each_turn_whatever_the_natural_cooldown():
    ring = swamp()
    assert ring.hp_each_turn("Ash", 7) == [100, 99, 97, 94, 90, 85, 80]
    assert ring["Ash"]["statuses"] == {"Poison": {"turns": 10, "stacks": 5}}


def test_nobody_on_it_is_healed_or_cleansed():
    ring = swamp(attacks={"Mend": "Harmless [Heal (High)] [Restore (1)]"}, regen=5)
    ring.do("set Ash hp 50", "use Mend")
    assert (ring["Ash"]["hp"], [*ring["Ash"]["statuses"]]) == (50, ["Poison"])
    assert "Mend: no healing (Poison panel)." in ring.said


def test_toxin_is_spared_all_but_the_stopped_timers():
    ring = swamp(traits=["Toxin"], regen=5).do("set Ash hp 50", "afflict Ash Confuse").idle(6)
    assert ring["Ash"]["hp"] == 65
    assert ring["Ash"]["statuses"] == {"Confuse": {"turns": 2, "stacks": 1}}


def test_timers_run_again_off_it():
    ring = swamp().do("move Null").idle(3)
    assert ring["Ash"]["statuses"] == {"Poison": {"turns": 9, "stacks": 1}}
