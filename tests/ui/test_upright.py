"""Pages in the least window of a phone held upright. test_every_page.py tours the rest."""

from tests.screens import app_at, using
from tests.ui.cuts import Cuts
from tests.ui.phone import LEAST, by_finger, tap
from tests.ui.test_nothing_cut_off import each_language


@each_language
async def test_the_whole_rulebook_fits(tmp_path, monkeypatch, language):
    cuts = Cuts(monkeypatch)
    async with using(app_at(tmp_path, language=language), LEAST) as user:
        await user.press("r")
        page = user.app.screen
        for book in page.books.values():
            for section in book:
                page.text.show(section)
                await user.pilot.pause(0)
                await user.until(
                    lambda: (
                        page.text.size.height
                        == page.text.get_content_height(None, None, page.text.size.width)
                    )
                )
                cuts.paint(page.text)
    assert sorted(cuts.found) == []


async def test_the_layout_follows_the_window(tmp_path):
    async with using(app_at(tmp_path)) as user:
        await user.sees("q quit")
        wide = user.text
        await user.pilot.resize_terminal(*LEAST)
        await user.sees("More", "Card games from Quito and Limerick", "★ New here?")
        assert user.find("★ New here?") == (1, user.find("Learn")[1] + 1)
        await user.pilot.resize_terminal(80, 24)
        await user.until(lambda: user.text == wide)


async def test_a_window_that_is_too_narrow_says_so_and_has_a_way_back(tmp_path):
    async with using(by_finger(app_at(tmp_path)), LEAST) as user:
        await tap(user, "Learn")
        await user.sees("Which card wins?")
        await user.pilot.resize_terminal(LEAST[0] - 1, LEAST[1])
        await user.sees("This window is")
        await tap(user, "Back")
        await user.pilot.resize_terminal(*LEAST)
        await user.sees("New here?")
