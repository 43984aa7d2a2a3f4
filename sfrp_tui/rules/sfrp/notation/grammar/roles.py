"""The parts that a word can play. Many play several: Fire is a trait, a panel and a verb."""

from enum import Enum, auto


class Role(Enum):
    WORD = auto()  # Letters that are not known, or only as a slip.
    SLIP = auto()  # Its other roles are those of the word that it misspells.
    NEAR = auto()  # Like a level or an effect, but too short to be sure of.
    SMALL = auto()  # It says nothing by itself.
    # Figures.
    NUMBER = auto()
    PERCENT = auto()
    SPELLED = auto()  # A number in letters.
    ORDINAL = auto()
    FRACTION = auto()
    SHARES = auto()  # 4/3/3
    DECIMAL = auto()
    # Marks.
    PAUSE = auto()  # It ends a phrase.
    STOP = auto()  # It ends a sentence.
    OPEN = auto()
    CLOSE = auto()
    SQUARE = auto()
    COLON = auto()
    DASH = auto()
    MINUS = auto()
    PLUS = auto()
    EQUALS = auto()
    ARROW = auto()
    TIMES = auto()
    HASH = auto()
    # The rules' own terms.
    LEVEL = auto()
    EFFECT = auto()
    TRAIT = auto()
    TRAIT_WORD = auto()
    RANGE = auto()
    MELEE = auto()
    GRADE = auto()
    BASELINE = auto()
    FIELD = auto()  # A label on a sheet, whose value may be any name.
    MARK = auto()
    PANEL = auto()
    PANEL_WORD = auto()
    GUARD = auto()
    HEAL = auto()
    DAMAGE = auto()
    HP = auto()
    DEFENSE = auto()
    WARP = auto()
    UNDERSHIRT = auto()
    COOLDOWN = auto()
    CHARGE = auto()
    HELD = auto()
    PHASE = auto()
    ACTION = auto()
    ATTACK = auto()
    CARD = auto()
    BASIC = auto()
    TURN = auto()
    TIER = auto()
    LEVEL_WORD = auto()
    FULL = auto()
    HIT_WORD = auto()
    PUSH = auto()
    TRIVIA = auto()  # A total that changes nothing here, such as Version.
    # Names.
    POSTER = auto()
    READER = auto()  # The fighter whom the post answers.
    OTHER = auto()  # Any other fighter.
    AWAITED = auto()  # An attack that awaits the poster's answer.
    # Verbs.
    USE = auto()
    PREPARE = auto()
    MOVE = auto()
    ENGAGE = auto()
    LEAVE = auto()
    WAIT = auto()
    LOWER = auto()
    BOOST = auto()
    INFLICT = auto()
    TRIGGER = auto()
    TAKE = auto()
    LOSE = auto()
    EVADE = auto()
    BLOCK = auto()
    PARRY = auto()
    COUNTER = auto()
    FORFEIT = auto()
    # Words that join, point or qualify.
    SUBJECT = auto()
    ARTICLE = auto()
    SELF = auto()
    IT = auto()
    ALL = auto()
    NEITHER = auto()
    REST = auto()
    SIZE = auto()
    AND = auto()
    BUT = auto()
    WITH = auto()
    AT = auto()
    TO = auto()
    OF = auto()
    FOR = auto()
    FROM = auto()
    VERSUS = auto()
    IS = auto()
    NOW = auto()
    LEFT = auto()
    EACH = auto()
    SUCCESSIVE = auto()  # It speaks of the later hits of a chain.
    TOTAL = auto()
    FREE = auto()
    NONE = auto()
    READY = auto()
    NOT = auto()
    TRY = auto()
    HEDGE = auto()  # What stands near it may not be so.
    LATER = auto()
    EARLIER = auto()
    # Terms that the grammar makes of several words.
    AMOUNT = auto()
    BONUS = auto()
    HITS = auto()
    MULTIPLE = auto()
    HP_TOTAL = auto()
    COUNT = auto()
    SLOT = auto()
    COST = auto()
    COOLING = auto()
    IDLE = auto()  # Understood, and it changes nothing, such as "no cooldown".
