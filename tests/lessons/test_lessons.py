"""Each step of a lesson shows what its text says."""

import re
from random import Random

import pytest

from forty_tui.games.cards import Suit, cards
from forty_tui.games.forty.events import Counted
from forty_tui.games.forty.scoring import count_points
from forty_tui.games.forty_five.events import RobOrKeep
from forty_tui.games.tricks.ranks import beats, plain_order
from forty_tui.games.tricks.trick import MustFollow, MustTrump
from forty_tui.lessons import forty, forty_five, forty_pairs
from forty_tui.lessons.course import Ask, Course, Tell, worded
from forty_tui.words.translator import Words

each_lesson = pytest.mark.parametrize(
    "lesson",
    [forty.LESSON, forty_five.LESSON, forty_pairs.LESSON],
    ids=lambda lesson: lesson.title or lesson.game,
)


def stops(lesson, seed=0):
    """Each step with the frame that it is read at, for a learner who does as they are asked."""
    course, random = Course(lesson), Random(seed)
    frames = course.go_on()
    while True:
        step, frame = course.step, frames[-1]
        yield step, frame
        if course.finished:
            return
        if isinstance(step, Tell):
            frames = course.go_on()
        else:
            frames = course.make(random.choice([*filter(step.allows, frame.view.legal_moves)]))


def asked(lesson, title):
    return next(
        (step, frame.view)
        for step, frame in stops(lesson)
        if isinstance(step, Ask) and step.title == title
    )


def told(lesson, title):
    return next(
        frame for step, frame in stops(lesson) if isinstance(step, Tell) and step.title == title
    )


@each_lesson
def test_every_way_through_meets_every_step(lesson):
    for seed in range(15):
        assert [*dict.fromkeys(step for step, _ in stops(lesson, seed))] == [*lesson.steps]


@each_lesson
def test_a_step_explains_itself_just_when_another_move_is_legal(lesson):
    for step, frame in stops(lesson):
        if isinstance(step, Ask):
            assert bool(step.why) != all(map(step.allows, frame.view.legal_moves)), step.title


@each_lesson
def test_the_cards_that_a_request_names_are_in_sight(lesson):
    for step, (_, view) in stops(lesson):
        if isinstance(step, Ask):
            table = view.table if lesson.game == "forty" else [card for _, card in view.trick]
            in_sight = {*view.hand, *table, getattr(view, "face_up", None)}
            named = re.findall(r"\w+[♠♥♣♦]", f"{step.text} {step.why}")
            assert set(cards(" ".join(named))) <= in_sight, step.title


@pytest.mark.parametrize(
    ("title", "takes", "run", "fall", "clearing", "points"),
    [
        ("Throwing", "", "", False, False, 0),
        ("The match", "QD", "", False, False, 0),
        ("The sum", "2S 3D", "", False, False, 0),
        ("The fall", "6D", "", True, False, 2),
        ("The run", "JD", "QH KD", False, False, 0),
        ("The clearing", "AS 4D", "", False, True, 2),
        ("Both at once", "7D", "", True, True, 4),
        ("A safe throw", "", "", False, False, 0),
        ("A choice", "3H 4H", "", False, False, 0),
    ],
)
def test_each_throw_of_forty_does_what_is_said(title, takes, run, fall, clearing, points):
    step, view = asked(forty.LESSON, title)
    for move in filter(step.allows, view.legal_moves):
        throw = view.throw_for(move)
        assert (throw.taken, throw.run) == (cards(takes), cards(run))
        assert (throw.fall, throw.clearing, throw.points) == (fall, clearing, points)


def test_forty_stops_at_its_moments():
    lesson = forty.LESSON
    assert told(lesson, "The fall").event.throw.fall
    assert told(lesson, "The clearing").view.table == ()
    ronda = told(lesson, "The round").event
    assert (ronda.seat, ronda.rank, ronda.points) == (0, "7", 2)
    assert len(asked(lesson, "A new deal")[1].hand) == 1
    assert len(asked(lesson, "A choice")[1].legal_moves) == 2
    view = asked(lesson, "On your own")[1]
    assert (view.deal, view.deals, view.scores) == (3, 4, (10, 0))


def test_however_the_learner_plays_on_their_pile_scores_and_nobody_has_won():
    course = Course(forty.LESSON)
    course.go_on()
    while (step := course.step).title != "On your own":
        if isinstance(step, Tell):
            course.go_on()
        else:
            course.make(next(filter(step.allows, course._match.view(0).legal_moves)))
    rules, seen, states = course._match.rules, set(), [course._match.state]
    while states:
        state = states.pop()
        position = (state.hands, state.table, state.last, state.scores, len(state.piles[0]))
        if state.turn is None:
            assert count_points(len(state.piles[0])) > 0
            assert state.winner is None
        elif position not in seen:
            seen.add(position)
            moves = rules.view(state, state.turn).legal_moves
            for move in moves if state.turn == 0 else moves[:1]:
                *_, (_, after) = rules.play(state, state.turn, move)
                states.append(after)


def test_the_count_is_as_forty_tells_it():
    assert isinstance(told(forty.LESSON, "The count").event, Counted)
    assert [count_points(pile) for pile in (19, 20, 21, 22)] == [0, 6, 8, 8]


def test_the_lesson_in_pairs_shows_the_partner_and_both_limits():
    lesson = forty_pairs.LESSON
    event, view = told(lesson, "Your partner")
    assert (event.throw.seat, event.throw.fall, event.throw.clearing) == (2, True, True)
    assert view.scores == (30, 32)
    view = asked(lesson, "Two-card sums")[1]
    assert (view.table, view.moves_with("7S")) == (cards("AD 2H 4D"), ("7S",))
    unseen = [card.rank for card in asked(lesson, "A safe throw")[1].unseen]
    assert (unseen.count("J"), unseen.count("7")) == (1, 3)
    event, view = told(lesson, "The limit at 30")
    assert (event.seat, event.points, view.limit(0)) == (2, 0, 30)
    reaching, stuck = (
        frame for step, frame in stops(lesson) if isinstance(step, Tell) and "38" in step.title
    )
    assert (reaching.event.throw.points, reaching.view.scores[0]) == (2, 38)
    assert stuck.event.throw.clearing and stuck.view.scores[0] == 38
    ends = {[*stops(lesson, seed)][-1][1].view.scores[0] for seed in range(8)}
    assert ends == {38, 40}


def test_forty_five_shows_following_and_the_ranks():
    lesson = forty_five.LESSON
    assert told(lesson, "The game").event.card == "8C"
    view = asked(lesson, "Following")[1]
    assert view.asked == MustFollow(Suit.DIAMONDS)
    assert set(view.legal_moves) == {"10D", "AH", "5C"}
    assert told(lesson, "High in red").event.trick.winner == (0, "10D")
    trick = told(lesson, "Low in black").event.trick
    assert trick.winner == (0, "2S")
    assert {card for _, card in trick.plays} == {"2S", "4S", "7S", "10S"}
    assert plain_order(Suit.SPADES)[:5] == cards("KS QS JS AS 2S")
    event, view = told(lesson, "Trumps")
    assert event.trick.winner == (1, view.trump_order[-1]) == (1, "10C")
    view = asked(lesson, "The top trumps")[1]
    assert view.trump_order[:4] == cards("5C JC JK AH")
    assert view.winning.card == "KC"
    assert view.would_win(*cards("AH"))


def test_forty_five_shows_the_best_trump():
    bonus = told(forty_five.LESSON, "The best trump").event
    assert (bonus.seat, bonus.card, bonus.points) == (0, "5C", 5)
    assert told(forty_five.LESSON, "The count").event.scores == (25, 5)


def test_forty_five_shows_robbing_and_holding_back():
    lesson = forty_five.LESSON
    assert asked(lesson, "Robbing")[1].asked == RobOrKeep("JD")
    view = asked(lesson, "Trumping in")[1]
    assert set(filter(view.would_win, view.hand)) == {"JD", "AH", "AD"}
    assert "4S" in view.legal_moves
    assert beats(*cards("AH AD"), view.trumps)
    view = asked(lesson, "Holding back")[1]
    assert (view.suit_led, view.winning.seat) == (view.trumps, 2)
    assert set(view.legal_moves) == {"JD", "AH", "4S"}
    view = asked(lesson, "Forced out")[1]
    assert (view.asked, view.winning.seat) == (MustTrump("JK", ("AH",)), 2)
    assert asked(lesson, "The last trick")[1].scores[0] == 40
    assert told(lesson, "The last trick").event.scores[0] == 50
    won, view = told(lesson, "You win!")
    assert (won.side, view.best_trump) == (0, (0, "JD"))


def test_forty_five_ends_with_a_whole_hand_of_free_play():
    lesson = forty_five.LESSON
    step, view = asked(lesson, "On your own")
    assert (step.moves, len(view.hand), view.trumps) == ((), 5, Suit.SPADES)
    endings = [[*stops(lesson, seed)][-1][1] for seed in range(60)]
    assert len({view.tricks for _, view in endings}) > 1
    # The last step says that the scores carry over, which after a jink they would not.
    assert all(min(ended.scores) > 0 and sum(ended.scores) == 30 for ended, _ in endings)


@pytest.mark.parametrize(
    ("reader", "ending"),
    [
        ({}, "2♠: press 2, or click it twice."),
        ({"touch": True}, "2♠: tap it twice."),
    ],
)
def test_the_first_throw_is_explained_for_keys_or_for_a_finger(reader, ending):
    assert worded(Words(), asked(forty.LESSON, "Throwing")[0].text, **reader).endswith(ending)
