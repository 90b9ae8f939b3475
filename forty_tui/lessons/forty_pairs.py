"""The last pack of a game in pairs, by Quito's rules: the partner, the limit at 30, and 38."""

from forty_tui.errors import translatable
from forty_tui.games.cards import cards
from forty_tui.games.events import Dealt, StageEnded
from forty_tui.games.forty.events import Gathered, RoundCalled
from forty_tui.lessons.course import Ask, Lesson, Tell

# In each deal: the learner, the next rival, the partner, and the rival who deals.
_PACK = cards(
    """
    3S 6S 7S JS KS   AD 5C JD QD KD   2H 3H 4H JH QH   AC 4D 5D 6D 7C
    AS 4S 6H 7H KH   AH 3D 5S QS KC   2S 2D 2C 6C JC   3C 4C 5H 7D QC
    """
)

_STEPS = (
    Tell(
        "In pairs",
        "Your partner sits opposite, and you share one pile and one score. "
        "You join this game with your side on 28, playing by Quito's rules.",
        at=Dealt,
    ),
    Ask(
        "Your partner",
        "Only the next player can fall on your card, and your partner throws after them. "
        "Begin with K♠.",
        ("KS",),
        "That would do too, but K♠ shows what a partner is for.",
    ),
    Tell(
        "Your partner",
        "Your partner fell on Q♦ and cleared the table, and the points are yours too. "
        "In Quito both at once score 2, not 4.",
        at=Gathered,
    ),
    Ask(
        "Your fall",
        "You can fall only on the rival who throws just before you. That was 6♦: match it.",
        ("6Sx6D",),
        "The chance lasts only one throw: match 6♦ with 6♠ now.",
    ),
    Ask(
        "Two-card sums",
        "In Quito a sum is exactly two cards, so 7♠ cannot take all three of these. "
        "Another of your cards can, with its run.",
        ("3SxAD+2H",),
        "That takes nothing here. 3♠ takes A♦ and 2♥, and 4♦ is its run.",
    ),
    Ask(
        "A safe throw",
        "Count your partner's cards too. Two jacks have gone and no seven has, "
        "so one of your cards is much harder to fall on.",
        ("JS",),
        "Three sevens are still out, and only one jack: throw J♠.",
    ),
    Ask(
        "A new deal", "Throw your last card. With four players, a pack is only two deals.", ("7S",)
    ),
    Tell(
        "The limit at 30",
        "Your partner has a round, but it scores nothing. A side on 30 or more "
        "gets no points for rounds, or at the count.",
        at=RoundCalled,
    ),
    Ask(
        "The limit at 30",
        "Falls and clearings still score. K♦ lies alone: clear the table.",
        ("KHxKD",),
        "Only K♥ clears the table.",
    ),
    Tell(
        "38 que no juega",
        "Your side is on 38, and 38 does not play: from here only a fall scores. "
        "Yours or your partner's will do.",
        at=Gathered,
    ),
    Ask(
        "38 que no juega",
        "6♣ lies alone, but it was not the last card thrown. Take it, and watch the score.",
        ("6Hx6C",),
        "First see what a clearing is worth on 38: take 6♣ with 6♥.",
    ),
    Tell(
        "38 que no juega",
        "A clearing, and no points. So on 38, keep the ranks that the rival before you "
        "may still throw.",
        at=Gathered,
    ),
    Ask(
        "On your own",
        "Play out the pack, and look for the fall that wins.[ h gives a hint.]",
    ),
    Tell(
        "The mesa",
        "Only a fall takes a side from 38 to 40: the count cannot. A game is a chica, "
        "and in Quito two chicas win the mesa.",
        at=StageEnded,
    ),
)

LESSON = Lesson(
    "forty",
    players=4,
    dealer=3,
    decks=[_PACK],
    replies=cards("QD QH 6D  AD 2H 4D  JD JH 5D  KD 3H AC  5C 4H 7C  QS 6C QC"),
    steps=_STEPS,
    parting=translatable(
        "That is Forty in pairs. Tables differ, so agree the rules before you deal."
    ),
    title=translatable("Forty in pairs"),
    preset="quito",
    scores=(28, 32),
)
