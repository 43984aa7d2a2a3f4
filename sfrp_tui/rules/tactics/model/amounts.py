"""Numbers that the rules call for but do not give. Each is a sheet field with this default."""

from attrs import frozen

from sfrp_tui.rules.tactics.model.sheet import Cost


@frozen
class Amount:
    default: int
    help: str


AMOUNTS = {
    "unarmed": Amount(5, "Damage with no weapon in hand"),
    "battle_fatigue": Amount(3, "Fatigue % for making an attack"),
    "parry_fatigue": Amount(5, "Fatigue % for a parry that is not perfect"),
    "guard_fatigue": Amount(20, "Fatigue % when the guard breaks"),
    "willpower": Amount(5, "Willpower % won or lost at a time"),
    "tension": Amount(10, "Weapon tension % for a parry or a hit"),
    "combo_vigor": Amount(10, "Vigor lost when a combo runs out of AP"),
    "heavy_speed": Amount(2, "Speed lost after a Heavy attack"),
    "low_ap": Amount(1, "AP that a Low attack takes from its target"),
    "knockback": Amount(2, "Tiles that this unit knocks a target back"),
    "collision": Amount(5, "Damage to whatever this unit is hurled into"),
    "stun": Amount(2, "Speed and Finesse lost while stunned"),
    "burning": Amount(5, "Damage per turn while Burning"),
    "freezing": Amount(10, "Vigor lost per turn while Freezing"),
    "oiled": Amount(50, "Extra damage % from fire Arts while Oiled"),
    "revival": Amount(25, "Vitality % on rising from defeat"),
    "jump": Amount(2, "Height of a jump, in tiles"),
    "throw": Amount(6, "Range of a throw, in tiles"),
}

# The costs of attacks stand with their types.
ACTION_COSTS = {
    "Move": Cost(2),
    "Jump": Cost(2, 5),
    "Throw": Cost(2, 5),
    "Search": Cost(1),
    "Touch": Cost(1),
}
