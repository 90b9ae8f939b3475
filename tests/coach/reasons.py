"""Every claim that the coach may make, in any game."""

from forty_tui.coach import auction, forty_claims, hints, trick_claims
from forty_tui.coach.advice import Grounds

assert hints.COACHES, "importing the coaches defines every kind of claim"

EVERY_REASON = sorted(
    (because for kind in Grounds.__subclasses__() for because in kind), key=lambda b: b.message
)
EVERY_ANSWER = [*forty_claims.Answer, *trick_claims.Answer, *auction.Answer]
