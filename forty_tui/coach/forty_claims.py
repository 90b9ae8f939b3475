"""What the coach may say of a throw, while the hands are hidden."""

from enum import Enum

from forty_tui.coach.advice import Grounds
from forty_tui.coach.ideas import Idea
from forty_tui.errors import translatable


class Because(Grounds):
    WINS_GAME = Idea.GO_OUT, translatable("You are on {score}, and {move} takes you to forty.")
    FALLS = (
        Idea.FALL,
        translatable(
            "{name} has just thrown {card}, so {move} is a fall: {number} points, now or never."
        ),
    )
    FALLS_AND_CLEARS = (
        Idea.FALL,
        translatable(
            "{name} has just thrown {card}, so {move} is a fall, and it clears the table:"
            " {number} points."
        ),
    )
    CLEARS = (
        Idea.CLEARING,
        translatable(
            "{move} takes all that is on the table, and that clearing is {number} points."
        ),
    )

    CAPTURE_IS_SAFE = (
        Idea.SAFE_THROW,
        translatable(
            "A capture leaves nothing to fall on. {other} would lie there, and {other_unseen}."
        ),
    )
    ALL_SEEN = (
        Idea.COUNT_RANKS,
        translatable(
            "You have seen all four {ranks}, so nobody can fall on {move}. {other} is at risk:"
            " {other_unseen}."
        ),
    )
    NOT_FALLEN_ON = (
        Idea.READ_RIVAL,
        translatable(
            "{name} did not fall on your {card} in this deal, so is unlikely to fall on {move}."
        ),
    )
    PAIR = (
        Idea.PAIR,
        translatable(
            "You hold {cards}, so only {unseen} to fall on it, against {other_count} for {other}."
        ),
    )
    FEWER_UNSEEN = (
        Idea.COUNT_RANKS,
        translatable("Only {unseen} to fall on {move}, against {other_count} for {other}."),
    )
    NOT_TAKEN = (
        Idea.READ_RIVAL,
        translatable(
            "{name} left {cards} lying in this deal,"
            " so is unlikely to have a card to fall on {move}."
        ),
    )
    RIVALS_PAIR = (
        Idea.READ_RIVAL,
        translatable(
            "{name} threw {card} in this deal, perhaps from a pair, and so may fall on {other}."
        ),
    )
    OPEN_TABLE = (
        Idea.OPEN_TABLE,
        translatable(
            "{other} would leave {cards}, for any {rank} to clear the table, and {unseen}."
        ),
    )

    LESS_OPEN = (
        Idea.OPEN_TABLE,
        translatable(
            "Count the cards that would clear the table: {other_number} are unseen after {other},"
            " and only {number} after {move}."
        ),
    )

    TWENTIETH = (
        Idea.TWENTY,
        translatable(
            "Your pile has {score} cards, and {move} adds {number}."
            " The twentieth is worth 6 points."
        ),
    )
    PAST_TWENTY = (
        Idea.TWENTY,
        translatable(
            "Your pile has {score} cards, and {move} adds {number}. Cards past twenty are points."
        ),
    )
    TAKES = (
        Idea.CAPTURE,
        translatable(
            "Your pile scores from twenty cards, and has {score}. {move} adds {number}, and "
            "{other} adds {fewer}."
        ),
    )
    DENIES = (
        Idea.CAPTURE,
        translatable(
            "Your rivals' pile has {score} cards, and scores from twenty. Take {cards} before "
            "they can."
        ),
    )
    LEFT_LYING = (
        Idea.LEFT_LYING,
        translatable("{other} would leave {cards} for any {rank} to take, and {unseen}."),
    )

    SETS_UP_CLEARING = (
        Idea.SET_UP,
        translatable(
            "{move} leaves {cards}. If the table stays so, your {card} clears it next turn."
        ),
    )
    SETS_UP = (
        Idea.SET_UP,
        translatable(
            "{move} leaves {cards}. If nobody gets there first, your {card} takes that next turn."
        ),
    )
    CAN_WAIT = (
        Idea.SAFE_THROW,
        translatable(
            "No {rank} is unseen, so nobody else can match {card}. Keep {other} to take it later."
        ),
    )
    WAITS_TO_FALL = (
        Idea.WAIT_TO_FALL,
        translatable("Keep {card} to fall with: {unseen}, and {name} may throw one."),
    )
    PAIR_KEEPS_BOTH = (
        Idea.PAIR,
        translatable("Throw from your pair, and keep {other} to fall with: {other_unseen}."),
    )
    WAITS_TO_TAKE = (
        Idea.CAPTURE,
        translatable(
            "{other} takes nothing now. Keep it: {other_unseen}, so it may soon have one to take."
        ),
    )
    DEAD_CARD = (
        Idea.COUNT_RANKS,
        translatable(
            "You have seen all four {ranks}, so {move} can take nothing, and is safe to throw."
            " Keep {other}, which may yet capture."
        ),
    )
    ONLY_MATCHES = (
        Idea.SUMS,
        translatable(
            "Keep {other}: it can take a sum as well as a match, and {move} can only match."
        ),
    )
    MORE_SUMS = (
        Idea.SUMS,
        translatable(
            "Keep {other}: more sums add up to it than to {move}, so it is likelier to capture."
        ),
    )
    SAFE_FOR_LATER = (
        Idea.SAFE_THROW,
        translatable(
            "You have seen all four {ranks}, so {other} is safe at any time."
            " Keep it for a later turn."
        ),
    )
    CAPTURE_FOR_LATER = (
        Idea.SAFE_THROW,
        translatable(
            "Keep {other}. If {cards} stays on the table, taking it later is a throw that nobody "
            "can fall on."
        ),
    )
    LAST_CARD = (
        Idea.SAFE_THROW,
        translatable(
            "Nobody can fall on the deal's last card, which is yours. Keep {other}: {other_unseen}."
        ),
    )


class Stake(Grounds):
    FATAL_FALL = None, translatable("They are on {score}, so a fall loses the game.")
    FATAL_CLEARING = None, translatable("They are on {score}, so a clearing loses the game.")
    ONLY_FALLS = None, translatable("On 38, only a fall scores.")
    NO_COUNT = None, translatable("From 30, your own pile scores nothing.")
    PASSES_UP = None, translatable("That is worth giving up {number} points now.")


class Answer(Enum):
    GAME_OVER = translatable("you win the game")
    NEW_DEAL = translatable("the deal ends")
    FALL = translatable("{name} falls on it")
    CLEARING = translatable("{name} clears the table")
    EMPTY_TABLE = translatable("{name} has an empty table")
    CAPTURE = translatable("{name} captures")
    NO_CAPTURE = translatable("{name} takes nothing")
