"""The pub rules of Forty Five and Twenty Five."""

from typing import Annotated

from forty_tui.errors import translatable
from forty_tui.games.house_rules import HouseRule
from forty_tui.games.rules import Options

OFFER_CUT = HouseRule(
    translatable("Cut or knock"),
    translatable("Before each deal, the player on the dealer's right cuts or knocks."),
    ("deal", "pub-rules"),
    translatable("The cards are dealt as they were shuffled."),
)
PENALTIES = HouseRule(
    translatable("Penalties"),
    translatable("Reneging, or a false or forgotten rob, can make you throw in."),
    ("robbing", "play", "reneging", "pub-rules"),
    translatable("The table stops a wrong card, and offers you the rob."),
)


class FortyFiveOptions(Options):
    offer_cut: Annotated[bool, OFFER_CUT] = False
    penalties: Annotated[bool, PENALTIES] = False
