"""The pub rules of Forty Five and Twenty Five."""

from typing import Annotated

from forty_tui.errors import later
from forty_tui.games.house_rules import HouseRule
from forty_tui.games.rules import Options

OFFER_CUT = HouseRule(
    later("Cut or knock"),
    later("Before each deal, the player on the dealer's right cuts or knocks."),
    ("deal", "pub-rules"),
    later("The cards are dealt as they were shuffled."),
)
PENALTIES = HouseRule(
    later("Penalties"),
    later("A wrong card, or a false or forgotten rob, can make you throw in."),
    ("robbing", "play", "reneging", "pub-rules"),
    later("The table stops a wrong card, and offers you the rob."),
)


class FortyFiveOptions(Options):
    offer_cut: Annotated[bool, OFFER_CUT] = False
    penalties: Annotated[bool, PENALTIES] = False
