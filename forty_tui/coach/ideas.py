"""What a reason teaches. The values are stable names, which may be saved."""

from enum import StrEnum


class Idea(StrEnum):
    GO_OUT = "go-out"
    OFFENCE = "offence"

    # Forty.
    FALL = "fall"
    CLEARING = "clearing"
    CAPTURE = "capture"
    TWENTY = "twenty"
    SAFE_THROW = "safe-throw"
    COUNT_RANKS = "count-ranks"
    PAIR = "pair"
    READ_RIVAL = "read-rival"
    OPEN_TABLE = "open-table"
    LEFT_LYING = "left-lying"
    SUMS = "sums"
    SET_UP = "set-up"
    WAIT_TO_FALL = "wait-to-fall"
    LAST_DEAL = "last-deal"
    PICK_UP = "pick-up"

    # The trick games.
    SURE_TRICK = "sure-trick"
    TAKE_TRICK = "take-trick"
    FAILED_SUIT = "failed-suit"
    FORCE_TRUMP = "force-trump"
    SWEEP = "sweep"
    PARTNER = "partner"
    HOLD_BACK = "hold-back"
    COVER = "cover"
    WIN_CHEAPLY = "win-cheaply"
    KEEP_TRUMP = "keep-trump"
    COMES_INTO = "comes-into"
    WORST_CARD = "worst-card"
    LOW_IN_BLACK = "low-in-black"
    STICK = "stick"
    HIGH_MAN = "high-man"
    BEST_TRUMP = "best-trump"
    ROB = "rob"
    BID = "bid"
    OVERBID = "overbid"
    NAME_TRUMPS = "name-trumps"
    DRAW = "draw"
