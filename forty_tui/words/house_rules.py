"""The presets and the house rules: a name for each, and a line on what it does."""

from forty_tui.errors import later
from forty_tui.words.translator import Words

_PRESETS = {
    "classic": (later("classic"), later("One game, with no house rules")),
    "quito": (later("Quito"), later("Common practice in Quito, first to two chicas")),
    "rubber": (later("rubber"), later("First to three games, as a pub would play it")),
}

# A rule's name, its line when it is off, and its line otherwise.
_RULES = {
    "games_to_win": (
        later("Games to win"),
        later("One game settles it."),
        later("The first side to win {value} games takes the match."),
    ),
    "two_card_sums": (
        later("Two-card sums"),
        later("A sum may take two cards or more."),
        later("A sum takes exactly two cards."),
    ),
    "fall_and_clearing": (
        later("Fall and clearing"),
        "",
        later("A fall that also clears the table scores {value} in all."),
    ),
    "round_points": (later("Round"), "", later("Being dealt three of a kind scores {value}.")),
    "fall_on_round": (
        later("Fall on a round"),
        later("Falling on a card of a rival's round scores nothing extra."),
        later("Falling on a card of a rival's round scores {value} extra."),
    ),
    "thirty_limit": (
        later("Limit at 30"),
        later("Reaching 30 does not stop rounds or the count from scoring."),
        later("From 30, a side scores only for plain falls and clearings."),
    ),
    "thirty_eight": (
        later("38 que no juega"),
        later("A side on 38 needs no fall to go out."),
        later("On 38, only a fall scores, and just 2. Four of a kind still wins."),
    ),
    "two_for_dealing": (
        later("Dos por dar"),
        later("Piles under 20 score nothing, and 20-20 scores 6 each."),
        later("Level piles: just 2, to the next dealer. Both under 20: 2 to the larger."),
    ),
    "falla": (
        later("Falla"),
        later("A rival's empty pile earns nothing at the count."),
        later("If your rival took no card in the pack, the count gives you 2 more."),
    ),
    "offer_cut": (
        later("Cut or knock"),
        later("The cards are dealt as they were shuffled."),
        later("Before each deal, the player on the dealer's right cuts or knocks."),
    ),
    "penalties": (
        later("Penalties"),
        later("The table stops a wrong card, and offers you the rob."),
        later("A wrong card, or a false or forgotten rob, can make you throw in."),
    ),
}


def preset_name(words: Words, preset: str) -> str:
    return words.say(_PRESETS[preset][0])


def about_preset(words: Words, preset: str) -> str:
    return words.say(_PRESETS[preset][1])


def rule_name(words: Words, rule: str) -> str:
    return words.say(_RULES[rule][0])


def rule_value(words: Words, value: object) -> str:
    return words.on_or_off(value) if isinstance(value, bool) else str(value)


def about_rule(words: Words, rule: str, value: object) -> str:
    _, off, on = _RULES[rule]
    idle = not value or (rule, value) == ("games_to_win", 1)
    return words.say(off if idle else on, value=value)
