"""Forty Five for two pairs: a hand on ranks, one on robbing and holding back, and a free one."""

from forty_tui.errors import translatable
from forty_tui.games.cards import cards
from forty_tui.games.events import Won
from forty_tui.games.forty_five.events import TurnedUp
from forty_tui.games.tricks.events import BonusScored, HandEnded, TrickWon
from forty_tui.lessons.course import Ask, Lesson, Tell

# Three cards each from the dealer's left, two each, and the card that is turned up.
_DECKS = (
    cards("7D 7S 10C  3D 10S 8S  8D 4S 6S  10D 2S 9S   KH 9C  4H 6H  KC JC  AH 5C   8C"),
    cards("7S 2H QD  KS 7H 3D  AD 6H 4S  9S KH 9D   JK 6C  8C 3C  AH 10C  2D QC   JD"),
    # A rival's five wins a trick, and so does the learner's jack or joker: there is no jink.
    cards("KD 9H 7C  JS JK QD  5S 8D 4C  9S KC 6H   4D 10C  KH 2C  QH 7D  3C 2D   6S"),
)
# A hand to a line, and a trick to a group.
_REPLIES = cards(
    """
    7D 3D 8D   7S 10S 4S   10C 8S 6S   KH 4H KC   9C 6H JC
    7S KS 9S   KH 2H 7H    9D QD 3D    JK 8C 2D   6C 3C QC
    """
)

# The text of a Tell or an Ask goes into the catalogues without `translatable`.
_STEPS = (
    Tell(
        "The game",
        "Each plays a card, and the best one takes the trick, for 5 points. "
        "Your partner sits opposite. 8♣ is turned up, so clubs are trumps.",
        at=TurnedUp,
    ),
    Ask(
        "Following",
        "A diamond was led and you hold one, so you must play a diamond or a trump[ (★)]. "
        "Beat 8♦ with 10♦[: press its number, or click it twice|: tap it twice].",
        ("10D",),
        "A trump is allowed, but save it: 10♦ is enough here.",
    ),
    Tell(
        "High in red",
        "With no trump in it, a trick goes to the best card of the suit led. "
        "In the red suits the higher number wins, as you would expect.",
        at=TrickWon,
    ),
    Ask(
        "Low in black",
        "The winner leads. In the black suits the numbers run backwards: "
        "2 is the best and 10 the worst. Lead your better spade.",
        ("2S",),
        "Try 2♠. It looks small, but in black it beats your 9♠.",
    ),
    Tell(
        "Low in black",
        "2♠ beats 4♠, 7♠ and 10♠. Only A♠, the court cards or a trump could have taken it. "
        "Remember: high in red, low in black.",
        at=TrickWon,
    ),
    Ask(
        "Trumps",
        "Your two trumps will win later. Lead 9♠ now, and let this trick go.",
        ("9S",),
        "That would win, but keep it for a harder trick. Lead 9♠.",
    ),
    Tell(
        "Trumps",
        "10♣ is the worst trump of all, yet any trump beats any card of another suit.",
        at=TrickWon,
    ),
    Ask(
        "The top trumps",
        "The best trumps are the 5, the jack, the joker and then A♥, "
        "which is a trump whatever suit is up. Beat K♣ with A♥.",
        ("AH",),
        "5♣ would win, but A♥ is enough, and the 5 can wait.",
    ),
    Ask("The best trump", "Nothing beats the 5 of trumps, not even the jack. Lead it.", ("5C",)),
    Tell(
        "The best trump",
        "The best trump played in a hand scores 5 more, so that trick was worth 10.",
        at=BonusScored,
    ),
    Tell(
        "The count",
        "Four tricks and the best trump make 25. The first side to 45 wins, "
        "and so does a side that takes all five tricks of a hand.",
        at=HandEnded,
    ),
    Ask(
        "Robbing",
        "Diamonds are trumps now, and you hold their ace. That lets you rob: "
        "take the turned J♦ for any card. Discard 10♣, your worst.",
        ("rob 10C",),
        "You may, but J♦ is a prize, and 10♣ is the card to spare.",
    ),
    Ask(
        "Trumping in",
        "Spades were led and 4♠ cannot beat K♠. But you may always trump, "
        "even when you could follow. Use your lowest trump, A♦.",
        ("AD",),
        "That is allowed, but A♦ is the cheapest card that wins.",
    ),
    Ask(
        "Your lead",
        "Keep J♦ and A♥ for the end of the hand, and lead 6♥.",
        ("6H",),
        "A fair lead, but 6♥ sets up the next thing to learn.",
    ),
    Ask(
        "Holding back",
        "A trump lead calls for a trump, but the top four may be held back, and that is no "
        "offence. Your partner is winning, so play 4♠.",
        ("4S",),
        "No need: your partner has this trick. Hold back, and play 4♠.",
    ),
    Ask(
        "Forced out",
        "A top trump cannot hide from the lead of a higher one. The joker outranks A♥, "
        "so to play no trump now would be reneging. Give up A♥.",
        ("AH",),
        "The joker is your partner's. Play A♥, and keep J♦.",
    ),
    Ask("The last trick", "Your side has 40, and needs one more trick. Take it with J♦.", ("JD",)),
    Tell(
        "The last trick",
        "That trick took you to 45, and J♦ was the best trump as well, for 5 more.",
        at=HandEnded,
    ),
    Tell(
        "You win!",
        "That is a game to your side. Pubs usually play a rubber, which is the first to "
        "three games, so here comes another.",
        at=Won,
    ),
    Ask(
        "On your own",
        "Play this hand as you like.[ ← and → show what a card would do; h gives a hint.] "
        "Spades are trumps: low in black.",
    ),
    Tell(
        "Well played",
        "The scores carry over, hand after hand, until a side has 45."
        "[ At any table, r opens the rule that you need.]",
        at=HandEnded,
    ),
)

LESSON = Lesson(
    "forty-five",
    players=4,
    dealer=0,
    decks=_DECKS,
    replies=_REPLIES,
    steps=_STEPS,
    preset="rubber",
    parting=translatable(
        "That is Forty Five. The usual table has three pairs, and the same rules."
    ),
)
