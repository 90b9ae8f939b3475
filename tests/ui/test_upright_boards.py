"""The boards on a phone: held upright, and worked by taps alone."""

from dataclasses import replace
from itertools import product

import pytest

from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.lessons import forty as forty_lesson
from forty_tui.lessons import forty_five as forty_five_lesson
from forty_tui.lessons import forty_pairs
from forty_tui.player.learn.learner import Learner
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.screens.learn.lesson import LessonScreen
from forty_tui.ui.screens.play.replay import ReplayScreen
from forty_tui.ui.toolkit import taps
from forty_tui.ui.toolkit.drawing import Drawing
from tests.players import player_at, replay_of
from tests.screens import AppWithPage, app_at, using
from tests.stacking import forty, forty_five, forty_position, play, play_at_random
from tests.ui.cuts import Cuts
from tests.ui.phone import LEAST, SIDEWAYS, by_finger, resize, tap
from tests.ui.tables import at_a_table
from tests.ui.test_nothing_cut_off import ONE_GAME, PUB_RULES, TABLES, aims, each_language
from tests.ui.tour import Tour, long_named

PHONE = 44, 39
MINE, RIVALS = "4S 5S 6S JS QS", "AH 2H 3H 7H KH"
either_way = pytest.mark.parametrize("size", [LEAST, SIDEWAYS], ids=["upright", "sideways"])


@pytest.fixture
def cuts(monkeypatch):
    return Cuts(monkeypatch)


def places(user, target):
    for drawing in user.app.screen.query(Drawing):
        if drawing.region and drawing._canvas:
            for region, each in drawing._canvas.targets:
                if each == target:
                    yield region.translate(drawing.region.offset).intersection(drawing.region)


async def pick(user, target):
    """Tap a card, a move or a button, whose place must be large enough for a thumb."""
    await user.until(lambda: any(places(user, target)))
    place = max(places(user, target), key=lambda region: region.area)
    assert place.width >= 5
    assert place.height >= 3
    await tap(user, tuple(map(int, place.center)))


@pytest.fixture
def unhurried(monkeypatch):
    """The test taps faster than a person, and means each tap."""
    monkeypatch.setattr(taps, "RUN", 0)


def aim_at_everything(board, cuts):
    prompt, hand = board.query_one("Prompt"), board.query_one("Hand")
    for aim in aims(board, board.view):
        plain = aim.marked is None and not (aim.hint or aim.held_back or aim.refused)
        for tapped in {False, plain}:
            board.selector.select(replace(aim, tapped=tapped))
            cuts.paint(prompt, hand)


MORE_TABLES = [
    ("forty", True, {"players": 4, "preset": "quito", "options": ONE_GAME, "scores": (34, 34)}),
    ("forty", False, {"scores": (30, 30)}),
    ("twenty-five", True, {"players": 5, "preset": "rubber", "scores": (20,) * 5}),
    ("forty-five", False, {"players": 2, "options": PUB_RULES, "scores": (30, 30)}),
    ("110", False, {"players": 3, "scores": (105,) * 3}),
]


@each_language
@pytest.mark.parametrize(("game", "shared", "setup"), [*TABLES, *MORE_TABLES])
async def test_no_upright_board_cuts_anything_off(tmp_path, cuts, language, game, shared, setup):
    dealt, match = (Match(set_up(game, **{"seed": 0, **setup})) for _ in range(2))
    play_at_random(match, offending=0.1)
    async with using(await at_a_table(tmp_path, language, dealt, shared), LEAST) as user:
        tour, screen = Tour(user, cuts), user.app.screen
        await user.until(lambda: screen.board.view)
        await tour.look()
        assert not screen.too_small
        parts = [part for part in screen.query("BoardPart, TitleBar") if part.region]
        for step in range(len(match.steps)):
            screen.board.add_to_log([(frame := match.frame(0, step)).event])
            screen.show_frame(frame)
            for touch in (True, False):
                by_finger(user.app, touch)
                if screen.board.showing_summary:
                    await tour.look()
                cuts.paint(*parts)
                aim_at_everything(screen.board, cuts)
            # As a watcher sees it.
            screen.show_frame(match.frame(None, step))
            cuts.paint(*parts)
        for key in "lc" if game == "forty" else "lt":
            await tour.press(key, "Popup")
            await user.press("escape")

        replay = replay_of(user.app.player, long_named(match))
        replay.turn_hands_over()
        await user.app.push_screen(screen := ReplayScreen(replay))
        await tour.press("v")
        parts = screen.query("Prompt, TitleBar, TrickTable, FortyTable, Hand")
        for at in range(len(replay.stops)):
            screen.go_to(at)
            cuts.paint(*parts)
        await tour.look()
    assert sorted(cuts.found) == []


@each_language
@pytest.mark.parametrize("size", [LEAST, PHONE, (60, 50), (79, 32), (80, 24), SIDEWAYS], ids=str)
async def test_the_longest_things_to_say_fit_by_touch(tmp_path, cuts, language, size):
    longest = forty_position("AH 2H 3H 4H 5H 6H 7H JH QH KH", "AC 7C", last="AH")
    bagged = play(Match(set_up("120", dealer=0, seed=1)), "pass, pass, pass")
    kitty = play(Match(set_up("110", players=6, dealer=5, seed=1)), "bid 20" + ", pass" * 5)
    robbing = forty_five("AS 2H 3H 6C 7D", "4H 5H 6H 7H 8H", turned="9S")
    for n, match in enumerate((longest, bagged, kitty, robbing)):
        app = by_finger(await at_a_table(tmp_path / str(n), language, match, shared=False))
        async with using(app, size) as user:
            await user.until(lambda: user.app.screen.board.selector.asking)
            tour = Tour(user, cuts)
            await tour.look()
            aim_at_everything(user.app.screen.board, cuts)
            await tour.press("a", "Comparison")
    assert sorted(cuts.found) == []


async def test_the_word_under_the_last_card_keeps_to_the_table(tmp_path, cuts):
    match = play(forty(MINE, RIVALS), "QS, AH")
    async with using(by_finger(app_at(tmp_path, match, language="es")), (96, 22)) as user:
        await user.sees("ltima")
        await cuts.look(user)
    assert sorted(cuts.found) == []


@each_language
@pytest.mark.parametrize(
    "course", [forty_lesson, forty_five_lesson, forty_pairs], ids=["forty", "forty-five", "pairs"]
)
async def test_every_step_of_a_lesson_fits_a_phone(tmp_path, cuts, language, course):
    player = player_at(tmp_path, language=language)
    app = AppWithPage(player, page=lambda: LessonScreen(Learner(course.LESSON, player)))
    async with using(by_finger(app), LEAST) as user:
        page = app.screen
        await user.until(lambda: page.step_card.step)
        for size in (LEAST, SIDEWAYS):
            await resize(user, size)
            cuts.found.clear()
            assert page.step_card.region and not page.too_small
            for page.step_card.step in course.LESSON.steps:
                page.step_card.refresh(layout=True)
                await cuts.look(user)
            assert sorted(cuts.found) == []


@pytest.mark.parametrize(("game", "shared", "setup"), [TABLES[0], TABLES[1], TABLES[3]])
async def test_a_board_is_painted_at_any_size(tmp_path, game, shared, setup):
    """It still is, behind the word that the window is too small."""
    dealt, match = (Match(set_up(game, **{"seed": 0, **setup})) for _ in range(2))
    play_at_random(match, offending=0.1)
    async with using(await at_a_table(tmp_path, "en", dealt, shared), LEAST) as user:
        screen = user.app.screen
        await user.until(lambda: screen.board.view)
        parts = screen.query("#felt BoardPart")
        for step in range(len(match.steps)):
            screen.show_frame(match.frame(0, step))
            for part, size in product(parts, [(1, 1), (3, 10), (12, 5), (30, 2)]):
                if part.display:
                    part.paint(Canvas(user.app.palette, *size, part.bg))


async def take_a_turn(user, board):
    view = board.view
    if view.calls:
        targets = [view.calls[-1]] * 2
    elif view.takes_several:
        for card in view.hand[3:]:
            await pick(user, card)
        targets = [board.selector.confirm]
    else:
        card = [card for card in view.hand if view.moves_with(card)][-1]
        moves = view.moves_with(card)
        targets = [card, card] if len(moves) == 1 else [card, moves[-1], moves[-1]]
    for target in targets:
        assert board.view is view
        await pick(user, target)
    await user.until(lambda: board.view is not view)


@pytest.mark.parametrize(
    ("game", "size", "setup"),
    [
        ("forty", LEAST, {}),
        ("forty-five", PHONE, {"options": {"offer_cut": True}}),
        ("110", LEAST, {"scores": (80, 80), "players": 4}),
        ("120", SIDEWAYS, {"scores": (100, 100)}),
    ],
)
async def test_a_whole_game_is_played_by_taps_alone(tmp_path, unhurried, game, size, setup):
    match = Match(set_up(game, seed=2, **setup))
    async with using(by_finger(app_at(tmp_path, match)), size) as user:
        screen = user.app.screen
        board = screen.board
        while not screen.over:
            await user.until(lambda: board.selector.asking or board.showing_summary)
            await user.pilot.pause(0.02)
            if board.selector.asking:
                await take_a_turn(user, board)
            elif not screen.over:
                event = board.event
                await pick(user, board.summary_keys[0])
                await user.until(lambda event=event: board.event is not event)
        await user.sees("Play again")
        finished = user.app.player.seat
        await pick(user, board.summary_keys[0])
        await user.until(lambda: user.app.player.seat not in (finished, None))


@either_way
async def test_even_the_card_that_is_raised_takes_two_taps(tmp_path, size):
    async with using(by_finger(app_at(tmp_path, forty(MINE, RIVALS))), size) as user:
        await user.sees("4♠ takes nothing")
        await pick(user, "4S")
        await user.sees("Tap 4♠ again")
        assert user.moves == []
        await pick(user, "4S")
        await user.until(lambda: user.moves[:1] == ["4S"])


async def test_a_run_of_taps_that_began_in_a_pause_never_plays(tmp_path, monkeypatch):
    monkeypatch.setattr(taps, "RUN", 60)
    match = forty(MINE, RIVALS)
    async with using(by_finger(app_at(tmp_path, match)), PHONE) as user:
        await user.sees("Your throw")
        screen = user.app.screen
        screen.board.show(match.frame(0, 0))
        await pick(user, "5S")
        screen.show_frame(match.frame(0, len(match.steps) - 1))
        for _ in range(4):
            await pick(user, "5S")
        await user.sees("stop a second, then tap")
        assert user.moves == []
        for _ in range(2):
            await pick(user, "QS")
        await user.until(lambda: user.moves[:1] == ["QS"])


async def test_a_tap_that_follows_a_popup_only_selects(tmp_path):
    async with using(by_finger(app_at(tmp_path, forty(MINE, RIVALS))), PHONE) as user:
        await user.sees("Your throw")
        await pick(user, "5S")
        await tap(user, "pile 0/20")
        await user.sees("New pack")
        await tap(user, "Back")
        await user.sees("Your throw")
        await pick(user, "5S")
        await user.sees("Tap 5♠ again")
        assert user.moves == []


@either_way
async def test_a_tap_on_the_table_takes_a_card_back(tmp_path, size):
    match = play(forty("AS 4S 4D JS QS", "3H KH 2H 6H 7H"), "4S, 3H, AS, KH")
    async with using(by_finger(app_at(tmp_path, match)), size) as user:
        await user.sees("you choose")
        board = user.app.screen.board
        await pick(user, "4D")
        await user.sees("Choose what to take")
        await tap(user, board.query_one("FortyTable").region.offset)
        await user.sees("Your throw")
        for target in ("4D", "4DxAS+3H", "4DxAS+3H"):
            await pick(user, target)
        await user.until(lambda: user.moves[4:5] == ["4DxAS+3H"])


async def test_a_tap_on_the_table_skips_a_pause(tmp_path):
    match = Match(set_up("45", seed=11))
    async with using(by_finger(app_at(tmp_path, match, speed="slow")), PHONE) as user:
        await user.sees("Skip")
        await user.until(lambda: match.turn == 0)
        board = user.app.screen.board
        assert not board.selector.asking
        await tap(user, board.query_one("TrickTable").region.offset)
        await user.pilot.pause(0.2)
        assert board.selector.asking


@either_way
@pytest.mark.parametrize("robs", [True, False])
async def test_a_thumb_robs_or_turns_down(tmp_path, size, robs):
    match = forty_five("AS 2H 3H 6C 7D", "4H 5H 6H 7H 8H", turned="9S")
    async with using(by_finger(app_at(tmp_path, match)), size) as user:
        await user.sees("Your ace robs 9♠: tap a discard")
        if robs:
            await pick(user, "6C")
            await pick(user, "6C")
        else:
            await tap(user, "Turn it down")
        await user.until(lambda: user.moves[:1] == ["rob 6C" if robs else "keep"])


async def test_under_pub_rules_a_doubled_tap_claims_the_rob_and_no_more(tmp_path, monkeypatch):
    monkeypatch.setattr(taps, "RUN", 60)
    options = {"penalties": True}
    match = forty_five("AS 2H 3H 6C 7D", "4H 5H 6H 7H 8H", turned="9S", options=options)
    async with using(by_finger(app_at(tmp_path, match)), LEAST) as user:
        await user.sees("Rob")
        await tap(user, place := user.find("Rob"))
        await user.sees("Play instead")
        await tap(user, place)
        for _ in range(2):
            await pick(user, "6C")
        await user.until(lambda: user.moves[:1] == ["rob 6C"])


async def test_a_tap_takes_the_seat_back_from_a_bot(tmp_path):
    app = by_finger(await at_a_table(tmp_path, "en", forty(MINE, RIVALS), shared=True))
    async with using(app, PHONE) as user:
        await user.sees("Your throw")
        user.table.stand_ins.add(0)
        user.table.changed.fire()
        await user.sees("Tap the table")
        await pick(user, "4S")
        await user.until(lambda: not user.table.stand_ins)
        await pick(user, "4S")
        await user.pilot.pause(0.1)
        assert user.moves == []


async def test_a_tap_on_the_chat_shows_all_of_it(tmp_path):
    app = by_finger(await at_a_table(tmp_path, "en", forty(MINE, RIVALS), shared=True))
    async with using(app, LEAST) as user:
        user.table.chat.say("p0", "Nora", "first " + "word " * 25 + "end")
        await tap(user, "word end")
        await user.sees("Nora: first", "word end")


async def test_the_board_follows_the_phone_as_it_is_turned(tmp_path, cuts):
    async with using(by_finger(app_at(tmp_path, forty(MINE, RIVALS))), PHONE) as user:
        await user.sees("Your throw")
        await pick(user, "JS")
        for size, there, gone in ((SIDEWAYS, "Piles", "pile 0"), (LEAST, "pile 0", "Piles")):
            await user.pilot.resize_terminal(*size)
            await user.sees(there, "Tap J♠ again")
            await user.until(lambda gone=gone: gone not in user.text)
            # A drawing may be painted once more at its old size, and never shown.
            cuts.found.clear()
            await cuts.look(user)
            assert sorted(cuts.found) == []
        await pick(user, "JS")
        await user.until(lambda: user.moves[:1] == ["JS"])


@either_way
async def test_a_thumb_steps_and_seeks_in_a_replay(tmp_path, size):
    app = by_finger(app_at(tmp_path))
    replay = replay_of(app.player, long_named(play_at_random(Match(set_up("45", seed=1)))))
    async with using(app, size) as user:
        await app.push_screen(screen := ReplayScreen(replay))
        for sign, at in ((" › ", 1), (" › ", 2), (" ‹ ", 1)):
            await tap(user, sign)
            await user.until(lambda at=at: screen.at == at)
        if size == LEAST:
            await tap(user, "─  ")
        else:
            await tap(user, "Chart")
            await user.sees("━")
            await tap(user, (screen.chart.content_region.right - 1, screen.chart.region.y + 4))
        await user.until(lambda: screen.at == len(replay.stops) - 1)
