"""Everyday words, by the part that they play in a post. The rules' own come from their entries.

Commas separate them. A `~` after a word stands for its -s, -ed and -ing forms too, and `+` for -s.
"""

from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

WORDS = {
    Role.SMALL: """likewise, so does, so did, so is, before, tho, wich, kind of, also, as, just,
        only, too, again, already, still, even, well, both ways, very, that, which, who, this,
        these, those, there, here, it's, its, in, into, by, up, down, off, out, over, through, away,
        back, around, about, under, past, be, been, being, have, has, had, having, do, does, did,
        doing, get~, got, go, goes, going, went, gonna, make+, making, made, let+, will, ok, okay,
        so, lol, lmao, oof, ow, ouch, yeah, yep, sadly, unfortunately, finally, first of all,
        firstly, secondly, lastly, next, after, afterward+, after that, once, simply, directly,
        direct, fully, cleanly, clean, completely, entirely, successfully, successful,
        automatically, normally, normal, regular, plain, standard, single, single target, flat,
        base, straight, squarely, head on, as normal, as usual, this turn, this round, immediately,
        deal~, dealt, worth, amount, point+, pts, type+, typed, based, effect+, property,
        properties, drawback+, status effect+, status, statuses, breaker+, defense breaker+, one,
        ones, current, currently, active, new, own, incoming, result, outcome, name, value, choose+,
        chose, chosen, choice, decide~, opt~, manage~, proceed~, forced, must, because, since,
        due to, thanks to, therefore, thus, instantly, response, respond~, reaction, of course,
        ability, skill, technique, spell, target~, targetting, aim~, toward+, onto, upon, another,
        additional, exactly, like usual, honestly, that's, thats, there's, here's, what, please,
        note, note that, remember, thereby, further, usual, sole, really, ever, some, any, more,
        should be, should have been, should read, should say, is actually, is really, either way,
        sorry, thanks, next attack, next atk, next hit, next shot""",
    Role.SUBJECT: """i, i'm, im, i'll, i've, he, he's, he'll, she, she's, she'll, they, they're, we,
        me, him, them, my, his, her, their, our""",
    Role.ARTICLE: "a, an, the, some, my, his, her, their, your, ur, its, that, this",
    Role.SELF: "self, myself, himself, herself, themself, themselves, itself, user",
    Role.READER: """you, u, your, ur, you're, you'll, opponent, opponent's, opponents, opp, enemy,
        foe""",
    Role.IT: "it, its, that one, this one",
    Role.ALL: """both, all, everything, either, each of them, them both, them all, the two,
        the lot, the volley, the pair""",
    Role.NEITHER: "neither, nor",
    Role.REST: "rest, other, others, everything else",
    Role.SMALLER: "small, smaller, weaker, weak, little, lesser",
    Role.LARGER: "big, bigger, larger, stronger, strong, heavy, greater",
    Role.LIKEWISE: "too, also, as well, likewise, so does, so did, so is",
    Role.AND: """so, because, since, n, and, &, then, and then, followed by, follows up with,
        follows with, follow up with, follows it with, follows that with, following up with,
        followed up with, while, plus, only to, than, bc, cuz, coz, cos, b/c""",
    Role.BUT: "but, though, although, however, yet, except",
    Role.WITH: "with, w/, w, via, using, including, incl",
    Role.AT: "at, @, on, against, vs, versus",
    Role.TO: "to, into, onto, down to, up to, back to",
    Role.OF: "of",
    Role.FOR: "for",
    Role.FROM: "from, out of, off of, by",
    Role.OUT: "out, out of, away",
    Role.TOWARDS: "at, across, forward, forwards, toward+, into, in, straight, ahead",
    Role.VERSUS: """vs, v, versus, against, beat~, exceed~, match~, meet~, equal~, tie+, tied,
        outweighs""",
    Role.IS: "is, are, am, was, were, remains, stays, sits, sitting, stands, standing",
    Role.NOW: "now, goes, go, going, enters, put+, putting",
    Role.LEFT: "left, remaining, remain+, available",
    Role.EACH: """each, ea, apiece, per hit, a hit, per shot, per strike, each hit,
        every hit, a piece, /hit""",
    Role.TOTAL: """total~, totalling, in total, in all, overall, final, combined, altogether, split,
        included""",
    Role.FREE: "free, free action, no action, passive, bonus action, charge point+",
    Role.NONE: "none, nothing, n/a, na, nil",
    Role.READY: "ready, available, off cooldown, off cd",
    Role.NOT: """no, not, never, cannot, can't, cant, couldn't, couldnt, doesn't, doesnt, don't,
        dont, didn't, didnt, won't, wont, isn't, isnt, aren't, wasn't, unable, fail~, without, w/o,
        too slow, too late, no way, no time, no room, instead of, rather than, refuse~, decline~,
        nah, nope, isn't fast enough, lacks, lacking, dosent, dosnt, doesent, shan't, wouldn't,
        hasn't, haven't""",
    Role.FAIL: "fail~, too slow, too late",
    Role.TRY: "try, tries, tried, trying, attempt~, trys",
    Role.HEDGE: """if, unless, would, i'd, he'd, she'd, could, might, may, maybe, perhaps, or,
        instead, should, assuming, otherwise, whether, chance, immune, remove~, lose+, lost, feint~,
        fake~, pretend~, scratch that, nvm, nevermind, never mind, actually, oops, ignore that,
        meant, change that, replace~, swap~, consider~, almost, nearly, cancel~, tempted,
        wanted to""",
    Role.FORMERLY: "normally, usually, ordinarily, not, instead of, rather than",
    Role.CORRECTS: "should be, should have been, should read, should say, is actually, is really",
    Role.AIDS: "next attack, next atk, next hit, next shot",
    Role.COOLING: "before using it again, before i can use it again",
    Role.RECOIL: "self inflicted, recoil, backlash",
    Role.MODAL: "would, could, might, may, should, i'd, he'd, she'd, almost, nearly",
    Role.KEEP: """keep~, kept, save~, hoard~, hold~, have, has, retain~, unused, unspent, conserve~,
        saveing""",
    Role.PERCENT: "percent, per cent",
    Role.LATER: """next turn, next round, next post, next time, following turn, later, soon, save~,
        plan~, reserve, in reserve, keep~, hold off, holding off, was going to, was gonna,
        thought about, thinks about, planned to""",
    Role.EARLIER: """last turn, last round, last post, previous turn, previous, previously, earlier,
        starting, start of turn, originally""",
    Role.TRAIT: """ice, water, lightning, thunder, electric, electricity, earth, light, dark,
        darkness, shadow, metal, sound, sonic, physical, psychic, plant, nature, frost, energy,
        non elemental, neutral, no element, elementless, colorless, blade, cursor, magic, holy,
        sand, stone""",
    Role.TRAIT_WORD: """trait+, element+, elemental, elem, affinity, enhancement, proficiency,
        attribute""",
    Role.RANGE: "ranged, range, rng, rngd, projectile, at range",
    Role.MELEE: "melee, melee range, close combat, close quarters",
    Role.GRADE: "signature, sig, signature attack, mega, giga",
    Role.BASELINE: """martial arts, staves, emanations, basic artillery, specialized artillery,
        specialised artillery, special artillery, high ordinance, high ordnance""",
    Role.FIELD: "baseline, weapon",
    Role.SUCCESSIVE: "successive, consecutive, subsequent, chain bonus, combo bonus",
    Role.TIMES: "x",
    Role.PANEL_WORD: "panel+, panel type, tile+, terrain, field, stage, floor",
    Role.GUARD: "wall, guard",
    Role.HEAL: """heal~, recover~, recov, regain~, restores, restoring, restored, regen,
        regenerate~, repair~, mend~, cure~""",
    Role.DAMAGE: """damage, dmg, dam, dmge, damages, dg, power, pwr, points of damage,
        point of damage, pts of damage""",
    Role.HP: "hp, health, life, hit points, hitpoints, hit point, vitality, pv, ♥",
    Role.DEFENSE: "defense, defence, def, armor, armour",
    Role.WARP: "warp+, wrp, dodges, evades",
    Role.UNDERSHIRT: "undershirt+",
    Role.COOLDOWN: "cooldown+, cool down, cd+, tcd, cooling, cooling down, recharge, recharging",
    Role.CHARGE: "charge~, chg, chrg, ac, charging up, charges up, charge up, charged up",
    Role.HELD: "held, hold~",
    Role.PHASE: "phase",
    Role.ACTION: "action+, act+, ap, step",
    Role.ATTACK: "attack~, atk+, att",
    Role.CARD: "card+, battle card+, battlecard+, chip+, battle chip, battlechip, bc",
    Role.BASIC: "basic, basic attack+, basic atk, basic shot, buster, basics, ba",
    Role.TURN: "turn+, round+, t",
    Role.TIER: "tier, t",
    Role.LEVEL_WORD: "level+, lvl+, lv, dl, dls, damage level+, dmg level+, dmg lvl+",
    Role.FULL: "full",
    Role.HIT_WORD: "hit+, shots, strikes, times",
    Role.PUSH: "push~, pull~",
    Role.TRIVIA: """version, ver, v, prestige, custom, noise, rate, speed, priority, zenny, exp,
        post, word count, words, wc, hand, folder, deck, charge stat""",
    Role.USE: """use~, fire~, cast~, play~, launch~, throw~, threw, unleash~, release~, shoot~,
        shot, swing~, swung, perform~, activate~, deploy~, slot~, slots in, attack~, send~, sent,
        hurl~, toss~, fling~, flung, loose~, lob~, strike~, struck, retaliate~, return fire,
        returns fire, answer~, reply, replies, respond~, open~, finish~, follow~, follows up,
        follow up, spend~, spent, expend~, raise~, puts up, put up, set~, sets up, pop~, drop~,
        declare~, summons, execute~, deliver~, lead~, end~, slash~, punch~, blast~, counter~,
        counterattack~, lets fly, let loose, lets loose, answers with, snaps out, does""",
    Role.FIRE: "fire~, release~, unleash~, use~, launch~, shoot~, cast~, lets fly, let loose",
    Role.PREPARE: """prepare~, prep~, prime~, ready~, readies, begin~, began, start~, continue~,
        store~, build~, wind up, winds up, winding up""",
    Role.MOVE: """move~, movement, step~, walk~, run~, ran, dash~, rush~, jump~, leap~, shift~,
        change~, switch~, go, goes, going, get+, enter~, relocate~, hop~, lunge~, sprint~, travel~,
        advance, advances, advanced""",
    Role.ENGAGE: """engage~, close in, closes in, closing in, closed in, close the distance,
        closes the distance, close distance, closes distance, closing the distance, close the gap,
        closes the gap, close, closes, approach~, chase~, get in your face, gets in your face,
        gets in his face""",
    Role.LEAVE: """leave~, left, exit~, disengage~, retreat~, back off, backs off, back away,
        backs away, withdraw~, fall back, falls back""",
    Role.WAIT: """wait~, pass~, skip~, idle+, unused, unspent, not used, do nothing, does nothing,
        no action+, no attack+, no more actions, no other actions, no further actions, end turn,
        ends turn, end of turn, end my turn, ends his turn, ends her turn, ends the turn, turn end,
        turn over, stand by, standby, stays put, stay put, is forfeited, unneeded""",
    Role.LOWER: """reduce~, lower~, cool~, speed up, speeds up, tick down, ticks down, buy down,
        shorten~, knock~, shave~""",
    Role.BOOST: """doubled, boost~, buff~, bonus, increase~, raise~, augment~, upgrade~, bump~,
        enhance~, powered up, goes up, go up""",
    Role.INFLICT: """inflict~, apply, applies, applying, applied, cause~, carry, carries, carrying,
        add~, gain~, give~, grant~, has, have, having, attached""",
    Role.TRIGGER: "trigger~, proc~, cause~, induce~, activate~, enter~, put~, give~, grant~, get~",
    Role.TAKE: """take~, took, taken, tank~, facetank~, eat~, ate, eaten, hit+, hitting, land~,
        connect~, struck, strikes, suffer~, receive~, touch~, endure~, accept~, caught, catches,
        soak~, sustains, sustained, gets through, goes through, got through, withstand~, withstood,
        weather~, bears, clips, clipped, grazes, grazed, gets me, got me, unblocked, dealt, deals,
        drinking, drinks, impact, soaks, wear, wears, cop, cops""",
    Role.SUFFER: "take~, took, taken, suffer~, receive~, tank~, loses, lost",
    Role.LOSE: "lose+, losing, lost, loss, cost+, minus, looses",
    Role.EVADE: """dodge~, warp~, wrp, evade~, evasion, avoid~, avoidance, miss~, sidestep~, whiff~,
        duck~, teleport~, blink~, escape~, slip~, phased, phases, phasing, phase through,
        out of the way, clear of, sails past, goes wide, nopes out, get away from, gets away from,
        got away from""",
    Role.BLOCK: """block~, absorb~, guarded, guards, shielded, shields, stop~, negate~, nullified,
        nullifies""",
    Role.PARRY: """parry, parries, parried, parrying, deflect~, interrupted, cancels out,
        cancel out, cancelled, canceled, cancels, clash~, neutralize~, parrys, parryed, parrie""",
    Role.COUNTER: """counter~, counterattack~, counter attack, leftover, left over, remainder,
        excess, overflow, surplus, difference, reflect~, riposte, back at, comes back, goes back,
        sent back, carries through, carries over, carry over, carries on, continues on, spills over,
        returned, returns, redirect~, extra""",
    Role.FORFEIT: "forfeit~, concede~, surrender~, give up, gives up",
    Role.IDLE: """if it hits, if it lands, if it connects, if they hit, if they land, if hit,
        on hit, on a hit, on contact, upon hit, when it hits, if all hit, if it all lands,
        if everything lands, if both hit, if both land, in order, in that order, in this order,
        see above, as above, see below, once per turn, once a turn, usable once a turn, edited,
        no change, unchanged, avoided together, dodged together, as one attack, ur go, your go,
        my go, my turn, your move, your turn, over to you, if all land, if they all land,
        if they all hit, if everything hits, if it all hits""",
}
# Other spellings of the rules' effects.
EFFECT_SPELLINGS = {
    "Break": "breaks, broke, brake, brk, shield break, guard break",
    "Knockup": "knock up, knocks up, knocked up",
    "Paralyze": "para, paralyses, paralysed, paralysing",
    "Bleed": "bled",
    "Burn": "burnt",
    "Freeze": "froze",
    "Auto-Hit": "autohit+, auto hits",
    "True Damage": "true dmg",
    "True Damage Level": "tdls, true dmg level+, true dmg lvl+, true level+",
    "Held Charge": "hc, hold charge",
    "Advancing": "adv",
}
# Names of effects that more often mean something else. Bare, they are left to the grammar.
EVERYDAY_EFFECTS = {
    *("after", "follows", "charge", "charged", "cooldown", "cd", "hits", "panel", "split", "spend"),
    *("cost", "drawback", "buff", "augment", "only on", "last action", "dual", "panel change"),
    *("interrupted", "restores", "restored", "restoring", "only attack", "additional action"),
    *("sustains", "sustained", "executes", "executed", "executing"),
}
_UNITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_TEENS = ("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen")
_SPELLED = (*_UNITS, *_TEENS, "eighteen", "nineteen", "twenty")
_TENS = ("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
NUMBERS: dict[tuple[Role, ...], dict[str, int]] = {
    (Role.NUMBER, Role.SPELLED): {word: n for n, word in enumerate(_SPELLED)}
    | {word: 10 * n for n, word in enumerate(_TENS, 3)},
    (Role.ORDINAL,): {word: n for n, word in enumerate(_ORDINALS, 1)} | {"last": -1, "latter": -1},
    (Role.MULTIPLE,): {"twice": 2, "thrice": 3},
}
# A stop after one of these ends no sentence.
ABBREVIATED = {"mod", "atk", "vs", "def", "w", "rng", "chg", "approx", "lvl", "incl", "act"}
# What people write for a level, with the start of those that it may stand for.
CUT_LEVELS = {"mod": "Mod", "med": "Mod", "medium": "Mod", "path": "Pathetic", "imm": "Immense"}
# Plain English that is one letter off a term.
_NO_SLIPS = """
    attaching attacker auction auctions avid babble babbled babbles babbling babe bade bake baker
    bale band bang bani bank bans bare barn barns beak beaked beaks bean bind binding binds bland
    blank blanked blanking blanks bleak blend blended blending blends blew blob bloc blog blond
    blonds blot blown blued bone born bowed bowing bowl bowled bowling bowls bows braked brakes
    braking bread breading breed breeding brow brunt bubbly buns burble burbling burp burr bury
    bypast cash cashed cashes cashing cats charming charring charting cited citing clasping
    classing cleans cleaver coaling coiling comb combs cooing crashing cued cuing decked decking
    decks defect defected defecting defects destroyer docked docking docks drawn enema freeing
    freezer frieze friezes grate greats greet hale haled hales haling healthy heath heeled heeling
    heels highs hoeing holing honing hosing immerse incredibly lane lice like lime lined linen
    liner lines link lint live lone massed masses massing messed messes messing misused misuses
    misusing moderated moderates modes modesty molest mosses mussed musses mussing paint paints
    partying pieced pieces piecing pint pints plane prison rage raged rang react remained resorted
    resorting resound retained retaining retch ringed roach seed seeing seem seen seep seer sees
    shied shipping sipped sipping sips slapped slapping slaps sleek slit sloped sloping slopped
    slopping slops snipping spared spilt spit splat spreed states statues steep string strung
    thorough trough wake waken wakened wakening wakens wand wands wars wild windy wine wined wing
    wining wink wins wrap wraps
"""
NO_SLIPS = frozenset(_NO_SLIPS.split())
