"""What the coach may say of a card, in any trick game."""

from enum import Enum

from forty_tui.coach.advice import Grounds
from forty_tui.coach.ideas import Idea
from forty_tui.errors import translatable


class Because(Grounds):
    LAST_TO_PLAY = (
        Idea.SURE_TRICK,
        translatable(
            "No rival plays after you, so {move} is sure of the trick."
            " {other} does not beat {card}."
        ),
    )
    UNBEATABLE = (
        Idea.SURE_TRICK,
        translatable(
            "No card that is left can beat {move}, so it makes sure of this trick."
            " {other} does not."
        ),
    )
    FAILED_IN_TRUMPS = (
        Idea.FAILED_SUIT,
        translatable(
            "Every rival after you has failed to follow trumps, so {move} should take the trick."
        ),
    )
    FAILED_IN_SUIT = (
        Idea.FAILED_SUIT,
        translatable(
            "Every rival after you has failed to follow {suit}, so only a trump can beat {move}."
        ),
    )
    PARTNER_UNSAFE = (
        Idea.TAKE_TRICK,
        translatable(
            "With {to_play}, {card} is not enough for your partner. Go over it with {move}."
        ),
    )
    BEST_OF_SUIT = (
        Idea.FORCE_TRUMP,
        translatable(
            "{move} is the best of the {suit} left,"
            " so a rival must spend a trump or lose the trick."
        ),
    )
    BEATS = (
        Idea.TAKE_TRICK,
        translatable(
            "{move} beats {card}, and {other} does not. With {to_play}, it is worth a try."
        ),
    )
    BEATS_HIGH = (
        Idea.TAKE_TRICK,
        translatable("{other} loses to {card}. Go for the trick: {beaten}."),
    )
    TRUMPS = (
        Idea.TAKE_TRICK,
        translatable("Play a trump to hold the trick. Any trump would beat {other}, but {beaten}."),
    )
    HIGHER = (
        Idea.TAKE_TRICK,
        translatable(
            "The better card holds the trick more often: {other_number} cards can beat {other}, "
            "and only {number} can beat {move}."
        ),
    )

    DRAWS_TRUMPS = (
        Idea.SWEEP,
        translatable(
            "A trump lead draws the rivals' trumps. Sweep them, to clear the way for {card}."
        ),
    )
    SPARES_PARTNER = (
        Idea.PARTNER,
        translatable(
            "{move} beats {card} and may hold the trick, so your partner can save a trump."
        ),
    )
    PARTNER_SURE = (
        Idea.PARTNER,
        translatable(
            "Your partner has the trick with {card}, and no rival can take it. Do not waste"
            " {other}."
        ),
    )
    PARTNER_HAS = (
        Idea.PARTNER,
        translatable(
            "Your partner has the trick so far, with {card}. Leave it,"
            " and keep {other} for another."
        ),
    )
    HOLD_BACK = (
        Idea.HOLD_BACK,
        translatable(
            "The lead of {card} cannot force out {other}. Hold it back for a later trick."
        ),
    )
    COVER = (
        Idea.COVER,
        translatable(
            "{move} is your cover: it answers the trump lead, and saves {other} for a later trick."
        ),
    )
    KEEP_COVER = (
        Idea.COVER,
        translatable(
            "Keep {other} as a cover. Without it, a higher trump lead would force out {card}."
        ),
    )
    ENOUGH = (
        Idea.WIN_CHEAPLY,
        translatable(
            "No rival can beat {move} now, so it is enough. Keep {other} for another trick."
        ),
    )
    NO_WASTE = (
        Idea.KEEP_TRUMP,
        translatable("{other} cannot beat {card}, so do not waste a trump. Throw a plain card."),
    )
    CANNOT_WIN = (
        Idea.WORST_CARD,
        translatable(
            "Neither {move} nor {other} beats {card}, so throw the worse. The better may yet take"
            " a trick."
        ),
    )
    LETS_GO = (
        Idea.WORST_CARD,
        translatable(
            "Let this trick go, and save {card}. Throw your worst card: "
            "{other} may yet take a trick."
        ),
    )
    LOW_IN_BLACK = (
        Idea.LOW_IN_BLACK,
        translatable(
            "Low in black: {other_card} is a better card than {card}, so it is the one to keep."
        ),
    )
    KEEP_THE_BEST = (
        Idea.KEEP_TRUMP,
        translatable(
            "Nothing left can beat {other}, so it is sure of a later trick. Spend {move} first."
        ),
    )
    KEEP_HIGH = (
        Idea.KEEP_TRUMP,
        translatable("Keep {other} for a later trick: {other_beaten}. Spend {move} now."),
    )
    PARTNER_TO_PLAY = (
        Idea.PARTNER,
        translatable(
            "Your partner plays after every rival, and may take this."
            " Keep {other} for another trick."
        ),
    )
    LOWER_MAY_DO = (
        Idea.WIN_CHEAPLY,
        translatable("{move} beats {card} too, and may be enough. Keep {other} for another trick."),
    )
    COMES_INTO = (
        Idea.COMES_INTO,
        translatable(
            "With {to_play}, {other} may be overtrumped. Keep it until a trick comes into you."
        ),
    )
    LEAD_LOW = (
        Idea.COMES_INTO,
        translatable(
            "If you led {other}, every rival could try to beat it. Keep that trump until a trick "
            "comes into you."
        ),
    )
    GIVES_LEAD = (
        Idea.COMES_INTO,
        translatable(
            "Take this trick, and you must lead to the next. Let it go, and keep {other} to play"
            " late."
        ),
    )
    KEEP_BEST_OF_SUIT = (
        Idea.WORST_CARD,
        translatable(
            "{other} is the best of the {suit} left, so it may take a later trick. Spend {move}"
            " first."
        ),
    )


class Answer(Enum):
    OURS = translatable("you take the trick")
    TAKER = translatable("{name} takes the trick")
