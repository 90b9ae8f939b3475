"""One pack of Forty: two deals with a guide, two without, and the count."""

from forty_tui.errors import translatable
from forty_tui.games.cards import cards
from forty_tui.games.events import Dealt
from forty_tui.games.forty.events import Counted, Gathered, RoundCalled
from forty_tui.lessons.course import Ask, Lesson, Tell

# In each deal the rival's five cards come first.
_PACK = cards(
    """
    QD 3D KD 6D JD   AS 2S 5S 6S QS
    QH 4D 7D 3H 4H   5H 7S 7H 7C JS
    AH AC 2D 2H JC   3C 4S 6C JH KS
    2C 3S 4C 5D 6H   AD 5C QC KH KC
    """
)

# The text of a Tell or an Ask goes into the catalogues without `translatable`.
_STEPS = (
    Tell(
        "The game",
        "You take turns to throw a card, and try to capture cards from the table. "
        "Suits never matter. The first to 40 points wins.",
        at=Dealt,
    ),
    Ask(
        "Throwing",
        "A card that captures nothing stays on the table. "
        "Try it with 2♠[: press 2, or click it twice|: tap it twice].",
        ("2S",),
        "That works too, but first see a card stay: throw 2♠.",
    ),
    Ask(
        "The match",
        "A card captures one of the same rank, and both go to your pile. Throw Q♠ to take Q♦.",
        ("QSxQD",),
        "Keep that for later. Only a queen matches Q♦.",
    ),
    Ask(
        "The sum",
        "A number card also captures cards that add up to it. An ace is 1, "
        "and J, Q and K have no number. Take 2♠ and 3♦ with one card.",
        ("5Sx2S+3D",),
        "That would take nothing. 2 and 3 make 5, so throw 5♠.",
    ),
    Ask(
        "The fall",
        "Your rival has just thrown 6♦, so it is marked “last”. "
        "Match it at once, and see what happens.",
        ("6Sx6D",),
        "The chance lasts only one throw: match 6♦ with 6♠ now.",
    ),
    Tell(
        "The fall",
        "¡Caída! Matching the card just thrown is a fall, worth 2 points. "
        "Take care: your rival can fall on your cards too.",
        at=Gathered,
    ),
    Ask(
        "A new deal",
        "Throw your last card. You each get five more, and the table stays as it is. "
        "A pack lasts four deals.",
        ("AS",),
    ),
    Tell(
        "The round",
        "¡Ronda! You were dealt three sevens. Three of a rank are a round, "
        "which scores 2 points by itself.",
        at=RoundCalled,
    ),
    Ask(
        "The run",
        "A capture also takes the unbroken run of ranks above it. After 7 come J, Q and K. "
        "Match J♦, and Q♥ and K♦ come too.",
        ("JSxJD",),
        "There is more to be had: J♠ takes three cards at once.",
    ),
    Ask(
        "The clearing",
        "Only A♠ and 4♦ are left. Can you find the card that takes them both?",
        ("5HxAS+4D",),
        "Not quite. An ace is 1, and 1 and 4 make 5: throw 5♥.",
    ),
    Tell(
        "The clearing",
        "¡Limpia! Leaving the table empty is a clearing, worth 2 points. "
        "Your rival must now throw with nothing to take.",
        at=Gathered,
    ),
    Ask(
        "Both at once",
        "7♦ was just thrown, and it lies alone. Any of your sevens will fall and clear.",
        ("7Sx7D", "7Hx7D", "7Cx7D"),
    ),
    Ask(
        "A safe throw",
        "Count the cards. One seven has gone from your rival's hand and you had the other "
        "three, so nobody can fall on yours. Throw one.",
        ("7S", "7H", "7C"),
    ),
    Ask(
        "A choice",
        "Your seven can match the seven or take 3♥ and 4♥, but not both. "
        "Throw it, and then choose the capture with more cards.",
        ("7Sx3H+4H", "7Hx3H+4H", "7Cx3H+4H"),
        "A fair capture, but 3♥ and 4♥ add one more to your pile.",
    ),
    Ask(
        "On your own",
        "Play the last two deals as you like.[ ← and → show a capture; h gives a hint.] "
        "Every card counts: a pile of 20 will score.",
    ),
    Tell(
        "The count",
        "The pack is out, so the piles are counted. 20 cards score 6, and each extra card 1, "
        "rounded up to an even number. Fewer score nothing.",
        at=Counted,
    ),
)

LESSON = Lesson(
    "forty",
    players=2,
    dealer=0,
    decks=[_PACK],
    replies=cards("QD 3D KD 6D JD  QH 4D 7D 3H 4H"),
    steps=_STEPS,
    parting=translatable(
        "That is Forty. A real game goes on, pack after pack, until someone has 40."
    ),
)
