"""The rules reference, with our rulings where the rules are silent."""

from sfrp_tui.core.text import counted
from sfrp_tui.core.view.terms import Term
from sfrp_tui.rules.ranks.model.ladder import LADDER, Grade, Rank


def _rank(rank: Rank, grade: Grade) -> Term:
    lasts = counted(grade.turns, "turn") if grade.turns else "the whole battle"
    return Term(
        rank,
        "Rank",
        f"Comes with ease at {grade.need} attribute points. Costs {grade.drain} stamina and "
        f"{counted(grade.cards, 'card')}. Alters {counted(grade.values, 'value')} by "
        f"{grade.points} for {lasts}. Its volume is at most {grade.volume} m, and its projectiles "
        f"travel {grade.travel} m.",
        spelling=f'rank = "{rank}"',
    )


TERMS = (
    *(_rank(rank, grade) for rank, grade in LADDER.items()),
    Term(
        "Technique",
        "Move",
        "An approved move. It may have versions at several ranks, and several tactics, but one "
        "use has one of each. The post names the cards spent and gives the approved wording.",
        "Its damage comes from the sheet. Every move, a defence included, takes one move slot.",
        aliases=("Style Technique", "Tactic", "Slot"),
    ),
    Term(
        "Free-form action",
        "Move",
        "A simple move with no technique behind it. It drains 6 stamina. Every 4 points of damage "
        "give it a theoretical rank, and each rank from Delta up drains 1 more.",
        "It takes one card and never strains. The player enters its magnitude. One that alters "
        "values needs a rank, and follows that rank's limits.",
        aliases=("Theoretical rank",),
    ),
    Term(
        "Strikes",
        "Move",
        "Each strike or projectile of a move has its own rank: the technique's, or for a "
        "free-form action the one that its own damage gives.",
        "One defence meets every strike of a move, each in its own clash. A free-form action "
        "drains by its strongest strike.",
        "strikes = 3",
    ),
    Term(
        "Automatic failure",
        "Move",
        "A move fails if its cards are of the wrong type, if it has too few of its own, or if it "
        "is an offensive move used to defend. Its keywords are then deactivated.",
        "It still costs its slot, cards and stamina, and does nothing else. Failing in a melee "
        "clash deactivates keywords too.",
        aliases=("Mismatch", "Keywords"),
    ),
    Term(
        "Battle Cards",
        "Cards",
        "A move is paid for with cards of its own type. Players do not create cards, though some "
        "characters hold custom ones. Spent cards return when the deck refreshes.",
        "The sheet gives the deck and the turns between refreshes. A Map card pays for a "
        "technique that names it, or for a free-form action aimed at another fighter.",
        aliases=("Deck", "Refresh", "Map card"),
    ),
    Term(
        "Dodge",
        "Cards",
        "Anyone may dodge as a free-form action. As a rule, only a Dodge card pays for it.",
        "The player enters whether it works. It has no rank, so it stops a ranked supportive "
        "move only where that move's own terms allow.",
    ),
    Term(
        "Ease",
        "Stamina",
        "A rank comes with ease to a character with enough attribute points, Technique aside. "
        "Temporary points count, unless a move gave them. The first rank beyond drains double, "
        "the next triple, and so on.",
        "Points lost to a debuff do count against it.",
        aliases=("Strain", "Fitness"),
    ),
    Term(
        "Drain",
        "Stamina",
        "What raises a drain applies before what lowers it. Halving comes before taking points "
        "off, and rounds down.",
        "Multipliers multiply each other, and come before added points. A drain is never below "
        "0. Modifiers apply to upkeep as well.",
        aliases=("Modifiers",),
    ),
    Term(
        "Exhaustion",
        "Stamina",
        "A character with no stamina left falls unconscious and is defeated.",
        "It happens at once: their unanswered moves lapse and their passives end. Damage defeats "
        "only a character whose sheet gives health.",
        aliases=("Defeat", "Health"),
    ),
    Term(
        "Clash",
        "Defence",
        "The higher damage wins. Where a technique is involved, a move two ranks lower is halved, "
        "and one three ranks lower fails.",
        "A winning attack deals the difference, and a winning block deals nothing. Halving rounds "
        "down. No rank counts as one below Epsilon. Two free-form actions compare damage alone.",
        aliases=("Superiority", "Block"),
    ),
    Term(
        "Melee clash",
        "Defence",
        "Between two melee techniques, one 6 damage lower is halved, and one 8 lower fails.",
        "A gap of 5 counts as 4, and 7 as 6. Their ranks are not compared.",
    ),
    Term(
        "Supportive move",
        "Defence",
        "Only a defensive move defends against it. It may set its own terms for that. If it sets "
        "none, a defensive move of its rank or higher defeats it.",
        "Where it sets terms, the player enters whether they were met. A block may also be turned "
        "on one that is already going.",
        'counter = "Cover your eyes"',
    ),
    Term(
        "Boosts and debuffs",
        "Passive",
        "They alter attributes, Speed or Damage, by as much and for as long as their rank allows. "
        "The gains are temporary, and never meet a rank's needs.",
        "Speed and Damage each count as one value. Turns run out as the user's turn opens. Altered "
        "Damage adds to each strike and block declared. What an attribute unlocks is left to the "
        "players.",
        'alters = ["Power", "Speed"]',
    ),
    Term(
        "Passive limit",
        "Passive",
        "A move that lasts beyond its own slot is a passive. A character has three at most.",
        "A passive counts against its user, whoever it is on. Traits do not count.",
    ),
    Term(
        "Redundancy",
        "Passive",
        "Two passives from the same kind of source do not stack if they come to the same thing, "
        "as Agility does with Speed, and Power or Intelligence with Damage. A trait and a "
        "technique do stack.",
        "The stronger counts, or else the older, and the other waits. Techniques, free-form "
        "actions and traits are three kinds. A boost and a debuff are never redundant.",
    ),
    Term(
        "Occupied",
        "Passive",
        "A lasting move holds its cards, which miss every refresh until it ends. They are Support "
        "cards unless it has damage. Holding them for the whole battle doubles the first drain. "
        "Holding them with no set end drains 2 a turn, and 1 more for every two ranks.",
        "A boost holds its cards while it lasts, and a debuff only if it is maintained or says "
        "so. Upkeep is paid as each later turn opens. Freed cards wait for the next refresh.",
        'hold = "battle"',
        aliases=("Upkeep",),
    ),
    Term(
        "Maintained",
        "Passive",
        "Only a move that allows it can be maintained. If it deals damage, blocks damage or "
        "alters values on every turn, it locks a move slot until it is released.",
        "A maintained attack strikes again, as declared, when each later turn closes. A "
        "maintained block answers at no cost. Either is defeated by losing a clash.",
        'hold = "maintained"',
        aliases=("Locked slot",),
    ),
    Term(
        "Volume",
        "Scale",
        "Length, width and height together may not pass the rank's volume. If none is given they "
        "split it evenly, except that a beam is mostly length.",
        "A beam is 1 m wide and high. A move with no rank has Epsilon's limits. A projectile "
        "technique that names no size is slight, and travels its rank's whole way.",
        'size = "3x1x1"',
        aliases=("Size", "Beam"),
    ),
    Term(
        "Travel",
        "Scale",
        "Each metre of width and of height takes 2 m off a projectile's travel, unless a Map card "
        "paid for it.",
        "An area reaches as far as it is long, and melee as far as the sheet's reach. Players "
        "enter distances, and moving costs nothing.",
        aliases=("Range", "Distance"),
    ),
    Term(
        "Spawning",
        "Scale",
        "Nothing spawns within 3 m of an opponent, or under them, unless its user is touching "
        "them or it comes from the user's body.",
        "Contact is a distance of 0. A move spawns no further from its user than its rank travels.",
        "spawns = true",
    ),
    Term(
        "Weight",
        "Scale",
        "A solid or a liquid with no declared weight has 50 lb for every 3 m of volume.",
        "Only whole threes count.",
        "solid = true",
    ),
)
