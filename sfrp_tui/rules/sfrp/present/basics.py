"""Reference entries for the rules that are the engine itself, and so have no entry of their own."""

from sfrp_tui.core.view.terms import Term
from sfrp_tui.rules.sfrp.model.damage import LEVELS

_LADDER = ", ".join(f"{name} {points}" for name, points in LEVELS.items())

BASICS = (
    Term(
        "Turn",
        "Turn",
        "One fighter's post, in three stages: Response, Action and Summary.",
        "Every timer counts its owner's posts, beginning with the one after it is set. A "
        "round is one post each, in the order given at the start.",
        aliases=("Post", "Round", "Stages"),
    ),
    Term(
        "Response",
        "Turn",
        "The stage in which you answer every attack made on you.",
        "Attacks land here, in the order declared, and must all be answered before you act.",
    ),
    Term(
        "Upkeep",
        "Turn",
        "The end of the Response, when a panel's recurring effects apply.",
        "In order: forced moves and panel changes; the panel's effects; status and Noise damage, "
        "which can defeat; healing; then status, augment and panel timers.",
    ),
    Term(
        "Actions",
        "Turn",
        "You have 3 a turn. An attack, a charge, a parry, a hit of a chain or a turn of cooldown "
        "takes one. Actions gained in mid-battle cannot buy cooldown.",
        "One pool serves the Response and the Action stage. It refills as your post opens, and "
        "nothing is banked. Gained Actions are spent first.",
        aliases=("Action", "Wait"),
    ),
    Term(
        "Close",
        "Turn",
        "The end of the Action stage, just before the Summary.",
        "Cooldowns count down here, and a charge that was due and not released is lost.",
    ),
    Term(
        "Summary",
        "Turn",
        "The hard numbers at the end of a post: what you answered, did and have left, and what "
        "the other side must answer.",
        "The layout is ours. It never names an unplayed card.",
    ),
    Term(
        "Charge point",
        "Turn",
        "A charge can be paid with an Action or with a Charge.",
        "A Charge is a free point each turn, from the sheet's `charge`. It is spent before an "
        "Action, and does not use up Phase.",
    ),
    Term(
        "Natural cooldown",
        "Turn",
        "A status, an augment or a stronger Breaker rests after it works. The attack can still "
        "be used, without it.",
        "A status rests for each target, from the turn it lands; a Breaker rests for its user, "
        "once it deals damage. Actions cannot shorten it.",
    ),
    Term(
        "Defeat",
        "Turn",
        "A side loses when all of it is at 0 HP, has met another defeat condition, or "
        "has forfeited.",
        "A fighter who falls gets no Action stage, but attacks that they had made still land, so "
        "a draw is possible. In a skipped turn every attack lands and time passes.",
        aliases=("Forfeit", "Draw", "Skip"),
    ),
    Term(
        "Teams",
        "Turn",
        "Several Wave Warriors may fight on one side, and a side loses only when all of it has.",
        "Up to 12 post in a fixed order, and each answers the attacks on them in their own "
        "Response. A late joiner posts last, and counts their turns and Customs from then.",
        aliases=("Side", "Free-for-all", "Join", "Late joiner"),
    ),
    Term(
        "House rules",
        "Turn",
        "The rules leave some things open that change a fight a great deal.",
        "Each of those is a setting that is stored with the battle. Change one with "
        "`rule KEY=VALUE`, and overrule any single result with `force` or `set`.",
    ),
    Term(
        "Left to the players",
        "Turn",
        "The rules mention Dark Karma, Advanced Forms, equipment, Locked panels and the benefits "
        "of Traits, and give no rules for them.",
        "Write what yours do as abilities on the sheet, or apply them with `set` and `force`. No "
        "Gravity, Guard Null or Holy panel can be Locked.",
        aliases=("Dark Karma", "Advanced Form", "Equipment", "Locked panels"),
    ),
    Term(
        "Damage levels",
        "Damage",
        f"{_LADDER}, and Overwhelming 100. From High up, the next name is 2, 2, 3, 4 and 5 levels "
        "away; the levels between are Empty. Each Full level past Outstanding adds 10.",
        "A % is a point. An Empty level is worth the name below it. A number between two "
        "levels is the lower one with a static bonus.",
        aliases=("Ladder", "Empty level", "Overwhelming", *LEVELS),
    ),
    Term(
        "Boosts",
        "Damage",
        "An attack takes at most two level boosts, worth two named levels in all, and then two "
        "static ones. A Full level goes straight to the next name. It is written [High -> "
        "Immense + 10%].",
        "Full levels apply first. Of too many boosts the best two count. A sheet's damage "
        "already includes whatever its charges paid for.",
        aliases=("Full Damage Level", "Static boost", "Notation"),
    ),
    Term(
        "Defense",
        "Damage",
        "The rules use it, and call it percentile mitigation, but never define it.",
        "It is points taken off each hit, down to 0, after any reduction by levels.",
    ),
    Term(
        "Weakness",
        "Damage",
        "An attack on a weakness ignores Undershirts.",
        "It adds no damage unless a house rule says so. Weaknesses and strengths are traits "
        "listed on the sheet; a strength does nothing unless a house rule says so.",
        aliases=("Strength",),
    ),
    Term(
        "Traits",
        "Damage",
        "An attack's traits decide how it meets weaknesses, statuses and panels. A character's "
        "decide which panels favour them.",
        "Affinity, Element, Enhancement, Skill and Proficiency are all read as traits. An attack "
        "with none is Null.",
        aliases=("Affinity", "Element", "Enhancement", "Proficiency"),
    ),
    Term(
        "Breakers",
        "Damage",
        "They beat one kind of answer each. An attack holds two at most, one of them Basic "
        "(Break, Seek, Cut). An Intermediate one (Homing, Destroy, Blow, Pierce) rests for a "
        "turn after it deals damage. An Advanced one (Bypass, Precision) stands alone, and rests "
        "for 3.",
        "In a volley, only the first hit that deals damage keeps a Breaker that rests.",
        aliases=("Defense Breakers",),
    ),
    Term(
        "Statuses",
        "Damage",
        "A status lands with any hit by its attack. By tier, from 0 to 3, it cannot land on that "
        "target again in the same turn, or for 1, 3 or 5 turns.",
        "It is in force at once. It first hurts, and first counts down, at the victim's Upkeep in "
        "their next post. One that does not stack is not renewed by another hit.",
        aliases=("Status Effect", "Status", "Tier"),
    ),
    Term(
        "Undershirt",
        "Damage",
        "A survival effect. The rules use it but never define it.",
        "It leaves 1 HP, once, after a lethal hit or lethal status damage. Warriors have only "
        "those on their sheet.",
    ),
    Term(
        "Basic Attack",
        "Damage",
        "Everyone has it. It deals 1%, as often a turn as your Rate, with one Basic Breaker of "
        "your choice. It stores up to 5 charges for as long as you like, each a level more. Only "
        "an effect that names it can boost it.",
        "The next shot spends every charge, and then triggers Phase.",
        aliases=("Rate",),
    ),
    Term(
        "Attack Chain",
        "Damage",
        "Each hit is answered alone, and gains 1% for each one before it that landed. A parry "
        "that meets any hit cancels the rest. Only the last hit triggers Phase.",
        "A status lands once, with the first hit that connects. Evading a hit does not "
        "end the chain.",
        aliases=("Chain",),
    ),
    Term(
        "Natural Regen",
        "Damage",
        "The rules use it but never define it.",
        "It is HP healed at each Upkeep, from the sheet's `regen`.",
        aliases=("Regen",),
    ),
    Term(
        "Phase",
        "Response",
        "A hit from an attack with a cooldown or a charge puts you in Phase, and the next "
        "Action of any enemy cannot touch you. They can spend that Action waiting.",
        "Any enemy's Action uses it up, and it ends with your Response. It is automatic, and "
        "follows even a hit for 0.",
        aliases=("Phasing",),
    ),
    Term(
        "Parry",
        "Response",
        "For 1 Action, a ready attack of yours takes its damage off theirs. If it is as strong, "
        "theirs is Interrupted. If it is stronger, the rest goes back as a counter with Auto-Hit.",
        "It costs the attack's cooldown, charge or card. Any range can parry, but a counter "
        "needs to reach. Whatever limits an attack limits it as a parry. A counter is True "
        "Damage and keeps its effects.",
        aliases=("Counter",),
    ),
    Term(
        "Warp",
        "Response",
        "A Warp evades an attack, and some evade several. The rules give no count or cost.",
        "The sheet gives how many you have (`warps`) and how many attacks each evades "
        "(`evades`). They take no Action and come back with each Custom. Extra costs add up.",
        aliases=("Dodge", "Evade", "Avoidance"),
    ),
    Term(
        "Blocking",
        "Response",
        "A defense with HP takes an attack in its owner's place. The rules say little more.",
        "It stops the whole attack, however little HP it has. Raising one takes an Action, and "
        "blocking with one that stands is free. A Barrier or an Aura needs no `block`.",
        aliases=("Block", "HP defense"),
    ),
    Term(
        "Interception",
        "Response",
        "An ally, Obstacle or Summon can take an attack in your place.",
        "The target declares it, it is free, and the ally takes the hit at once. A status on it "
        "runs as if it had landed in the ally's next post. Nobody Frozen or Bubbled can intercept.",
        aliases=("Intercept",),
    ),
    Term(
        "Melee",
        "Movement",
        "Entering or leaving melee takes 1 Action. You must share a panel type to enter, and you "
        "join everyone who is in melee with your target.",
        "A melee attack needs both the shared panel and the melee. Fights start outside it.",
        aliases=("Engage", "Disengage"),
    ),
    Term(
        "Range",
        "Movement",
        "A Ranged attack reaches anyone, near or far. A Melee attack needs its target close by.",
        "Range is checked when the attack is declared.",
        aliases=("Ranged",),
    ),
    Term(
        "Changing panel",
        "Movement",
        "It takes 2 Actions. Anyone who was in melee with you may chase on their next turn for 1 "
        "Action, unless you left melee first.",
        "You may move at any point in the Action stage. Attacks already declared still reach.",
        aliases=("Move", "Chase"),
    ),
    Term(
        "Natural panels",
        "Movement",
        "An area's own panels stay. Any other is artificial, and reverts to what was beneath it "
        "when its time is up.",
        "Each fighter has their own panel, and one who joins another copies the timer. A natural "
        "panel hit by its weakness is Null for 5 turns.",
        aliases=("Artificial panels", "Revert"),
    ),
    Term(
        "Air Shoes",
        "Movement",
        "They let their wearer use Holes. The rules say little more about them or Float Shoes.",
        "`air_shoes` opens Holes, and `float_shoes` ignores every other panel, until grounded.",
        aliases=("Float Shoes",),
    ),
    Term(
        "Speed",
        "Movement",
        "Panels raise and reset it, but the rules do not say what it does.",
        "It is tracked and shown, and the players apply it.",
    ),
    Term(
        "Custom",
        "Cards",
        "At the start of each Custom you slot 6 cards from your folder. After 10 turns a "
        "new one begins.",
        "A card takes 1 Action and works once. Slotting is free. A played card may be slotted in "
        "a later Custom, with a warning.",
        aliases=("Card", "Folder", "Hand", "Standard"),
    ),
    Term(
        "Signature Attack",
        "Cards",
        "A character's own Mega-class attack. Its ladder has one Empty level fewer between names.",
        "It has a 1-Turn Held Charge and a 1-Turn Mandatory Cooldown, listed or not.",
        aliases=("Mega",),
    ),
    Term(
        "Giga Attack",
        "Cards",
        "A character's own Giga-class attack. Nothing can boost it. It starts the battle on a "
        "3-turn cooldown, which ends early once half of its user's HP is lost.",
        "That opening cooldown cannot be bought down. It has a Full-Turn Charge and a 3-Turn "
        "Mandatory Cooldown, listed or not, and takes no typed boost or effect.",
        aliases=("Giga",),
    ),
    Term(
        "Duel rewards",
        "Rewards",
        "Winners earn 50 Exp and 650z against v0 to v2, and 20 and 200z more for each three "
        "versions above, plus pay for enemy Prestige. Losers earn 15, 25 or 35 Exp and 250z, "
        "350z or 450z against a lower, equal or greater Total Version. Each turn, up to 10, pays "
        "10 Exp and 100z. In an even match with no forfeit, a win within the first Custom, or "
        "surviving two, pays 200 Exp and 2,000z instead.",
        "Even means within 3 Total Versions, and averages round down. Each point of enemy "
        "Prestige pays 50 Exp and 650z. When one side takes the bonus, the other gets no pay for "
        "turns. A draw pays both sides as losers. With a guest, the rewards wait until their "
        "Version and Prestige are given.",
        aliases=("Experience", "Zenny", "Total Version", "Prestige", "Turn count"),
    ),
)
