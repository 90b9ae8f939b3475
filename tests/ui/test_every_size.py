"""In a window of any height, a board shows the hand, the table and what is asked."""

from typing import NamedTuple

import pytest

from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.ui.window import HEIGHTS, MIN_SIZE, MIN_UPRIGHT, WIDTHS
from tests.screens import using
from tests.stacking import forty, forty_five, play
from tests.ui.phone import by_finger, resize
from tests.ui.tables import at_a_table

ROOMY = 55
"""From this width, an upright hand has the large cards if there is the height."""
STEPS = sorted({MIN_UPRIGHT.width, ROOMY, *WIDTHS.values()} - {0})
TALLEST = max(HEIGHTS.values())
HANDS = "4S 5S 6S JS QS", "7H 2H 3H 4H 5H", "KD 2D 3D 4D 5D", "AC 2C 3C 4C 5C"


class Position(NamedTuple):
    match: Match
    table: str
    """What is seen of the table's cards, or of their places, at any size."""
    request: str


def forty_for_two():
    return Position(play(forty(*HANDS[:2]), "QS, 7H"), "♠ ♥", "Your throw")


def forty_in_pairs():
    return Position(play(forty(*HANDS, players=4), "QS, 7H, KD, AC"), "♠ ♥ ♦ ♣", "Your throw")


def a_trick():
    match = play(forty_five(*HANDS[:3], turned="9H"), "QS, 7H, KD, 2H, 3D")
    return Position(match, "2♥ 3♦", "Your play")


def the_kitty():
    match = play(Match(set_up("110", players=6, dealer=5, seed=1)), "bid 20" + ", pass" * 5)
    return Position(match, "╭ ╯", "You have the kitty")


def windows(touch):
    """Each size, and whether it has room for the table. A phone's keyboard may take half."""
    for n, width in enumerate(STEPS):
        least = (MIN_UPRIGHT if width < MIN_SIZE.width else MIN_SIZE).height
        heights = range(least // 2 if touch else least, TALLEST + 1)
        # Down and then up, since each change of class restyles the whole page.
        for height in reversed(heights) if n % 2 else heights:
            yield width, height, height >= least * 3 / 4


def in_view(part):
    """Only the part is read, since the whole screen would take as long again."""
    place = part.screen.find_widget(part)
    lines = part.render_lines(place.visible_region.translate(-place.region.offset))
    return "\n".join(line.text for line in lines)


def missing(wanted):
    shown = {part: in_view(part) for part in wanted}
    return [text for part, texts in wanted.items() for text in texts if text not in shown[part]]


@pytest.mark.parametrize("company", ["alone", "shared", "typing"])
@pytest.mark.parametrize("position", [forty_for_two, forty_in_pairs, a_trick, the_kitty])
async def test_a_board_is_whole_at_every_height(tmp_path, position, company):
    match, on_table, request = position()
    app = await at_a_table(tmp_path, "en", match, shared=company != "alone")
    async with using(app) as user:
        await user.sees(request)
        page, faults = app.screen, []
        if company == "typing":
            await user.press("slash", *"hello")
        to_play = {
            page.query_one("Hand"): [card.face for card in match.view(0).hand],
            page.query_one("Prompt"): [request],
        }
        if company == "typing":
            to_play[page.query_one("#chat-line Input")] = ["hello"]
        whole = to_play | {page.query_one(page.board.table): on_table.split()}
        for touch in (False, True):
            by_finger(app, touch)
            for *size, has_table in windows(touch):
                await resize(user, size)
                assert not page.too_small
                if lost := missing(whole if has_table else to_play):
                    faults.append(f"{size}, touch={touch}: {lost}")
        assert not faults, "\n".join(faults)


@pytest.mark.parametrize("height", [MIN_UPRIGHT.height, TALLEST])
async def test_opening_the_chat_moves_no_card_and_keeps_the_last_lines(tmp_path, height):
    app = await at_a_table(tmp_path, "en", forty_for_two().match, shared=True)
    async with using(app, (MIN_UPRIGHT.width, height)) as user:
        for text in ("first", "second"):
            user.table.chat.say("p0", "Nora", text)
        await user.sees("Your throw", "first", "second")
        before = user.find("J♠")
        await user.press("slash", *"hello")
        await user.sees("hello", "first", "second")
        assert user.find("J♠") == before
