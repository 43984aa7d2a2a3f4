"""Where the price list is unclear, and how the workshop reads it."""

ORDER = (
    "The rules do not say whether Full or plain levels are counted first, and here it matters. "
    "The workshop counts Full levels first."
)
NO_CAP = "The rules give this baseline no augment cap. The workshop sets none, but staff may."
GIGA_NO_CAP = (
    "A Giga Attack starts at its baseline's cap, but the rules give this baseline none. "
    "The workshop starts it at the baseline's own damage."
)
CAP = (
    "The rules do not say what an augment cap is counted from. The workshop counts it from the "
    "baseline's own damage, and holds the final damage to it."
)
DEFENSE = "The rules give Staves [Defense] and never explain it. A battle shows it as a reminder."
CONVERSIONS = (
    "The rules never explain Conversion Limit. The workshop takes it for the number of attacks "
    "of that baseline that one character may have."
)
SHARED_CHARGES = (
    "The rules do not say whether one charge can serve several effects. "
    "The workshop adds the charges up."
)
EASED_HELD = (
    "The rules do not say whether a charge that this class has lightened is lightened again. "
    "The workshop does it once."
)
EASED_ACTION = (
    "On this class of attack an effect's Action Charge becomes cooldown, of no stated length. "
    "The workshop makes it 1 turn."
)
HARD_COOLDOWN = (
    "The rules do not say whether the turns of a Limited or Restricted Cooldown earn anything "
    "themselves. The workshop counts them as well."
)
SPARE_TURNS = (
    "Small drawbacks are meant to shorten a cooldown. Where there is none left to shorten, the "
    "workshop counts them as turns toward a level."
)
ODD_HEALTH = (
    "Self-damage is priced for each 100% of Max HP, and the rules say nothing of the amounts "
    "between. The workshop counts whole hundreds."
)
HITS = "The rules name no price for splitting damage into hits, so the workshop asks none."
AUGMENT = (
    "The rules do not say which tier a change to a stat is, and may mean its price to be paid "
    "for each level of the change. The workshop asks the tier written, once."
)
AUGMENT_LENGTH = (
    "The rules do not say how much longer an augment lasts for each further payment. "
    "The workshop gives 1 turn."
)
DUAL = (
    "Each half of a Dual Baseline loses 2 levels, or only 1 if no target can be hit by both. "
    "The workshop takes 1 only where one half is a support."
)
AUTOMATIC = (
    "An Automatic attack deals half of a base damage allotment, which the rules do not define. "
    "The workshop halves the character's base damage, takes the costs from that, and lets no "
    "drawback raise it past the half."
)
OWN_STATUS = "A status of your own is priced by the tier that the sheet gives it. Staff may differ."
OWN_DRAWBACK = "Staff decide the tier of a roleplay drawback that the rules do not list."
SEVERAL_PANELS = "The rules price being tied to one panel type. Staff may give less for several."
NOT_FOR_ALL = (
    "Wind and Restore above tier 1 are not open to everyone. The rules do not say to whom."
)
