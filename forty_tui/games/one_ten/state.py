from dataclasses import dataclass

from forty_tui.games.cards import Cards
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.one_ten.events import Called, Drew


@dataclass(frozen=True, kw_only=True)
class OneTenState(FortyFiveState):
    kitty: Cards = ()
    calls: tuple[Called, ...] = ()
    contract: Called | None = None
    """The call that won the auction."""
    draws: tuple[Drew, ...] = ()

    def loose_cards(self) -> Cards:
        return super().loose_cards() + self.kitty
