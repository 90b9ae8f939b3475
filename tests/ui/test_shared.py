"""The screen at a table with other people."""

from forty_tui.games.setup import set_up
from forty_tui.ui.app import FortyApp
from tests.players import Hasty, arrive, club_at, table_of, until
from tests.screens import using
from tests.sitters import (
    NEARLY_OVER,
    Sitter,
    first_moves,
    play_to_the_end,
    seated,
    two_at_a_table,
)
from tests.typist import Typist


async def second_screen(club, key):
    """The app of another connection of this player."""
    lobby = await arrive(club, key)
    lobby.player.prefer(speed="instant")
    await lobby.come_back()
    return FortyApp(lobby.player, lobby)


async def test_a_watcher_follows_a_rematch(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, NEARLY_OVER)
    cy = await arrive(club, "cy")
    await cy.join(ana.seat.code)
    async with using(FortyApp(cy.player, cy)) as user:
        await user.sees("watching", "38")
        await play_to_the_end(ana, ben)
        await ben.player.leave()
        await (await ana.seat.go_on()).listen(lambda update: None)
        await user.until(lambda: user.table is table_of(ana.player))
        await user.sees("watching", "no tantos yet")


async def test_a_key_takes_the_seat_back_from_a_bot(tmp_path):
    club = club_at(tmp_path, silence=0)
    ana, ben = await two_at_a_table(club)
    async with using(await second_screen(club, "ana's key")) as user:
        await user.sees("Your throw")
        await ben.seat.let_bot_play()
        await user.sees("A bot plays for you. Press a key")
        await user.press("x")
        await user.sees("Ana is back")
        assert not ana.seat.stand_ins


async def test_a_summary_goes_by_itself(tmp_path, monkeypatch):
    monkeypatch.setattr("forty_tui.ui.screens.play.table.SUMMARY_SECONDS", 0.01)
    club = club_at(tmp_path)
    sitters = await two_at_a_table(club, set_up("45", players=2, seed=1, dealer=1))
    async with using(await second_screen(club, "ana's key")) as user:
        await user.sees("Hand 1")
        while (view := sitters[0].seat.view).hand_number == 1:
            await sitters[view.turn].move()
        await user.sees("Hand 2")


async def test_a_doubled_enter_in_the_menu_closes_only_the_menu(tmp_path):
    club = club_at(tmp_path)
    await two_at_a_table(club)
    async with using(await second_screen(club, "ana's key")) as user:
        await user.sees("Your throw")
        table = user.app.screen
        await user.press("escape", "down")
        await user.sees("Bell off")
        await user.burst("enter", "enter")
        assert user.app.screen is table


async def test_a_watcher_takes_a_seat_and_resigns_from_the_menu(tmp_path):
    club = club_at(tmp_path, Hasty())
    (ana,) = await seated(club, ["Ana"], set_up("forty", seed=1))
    cy = await arrive(club, "cy", "Cy")
    cy.player.prefer(speed="instant")
    await cy.join(ana.seat.code)
    async with using(FortyApp(cy.player, cy)) as user:
        await user.sees("j take a seat")
        await user.press("j")
        await user.sees("Whose seat?")
        await user.press("enter")
        for _ in range(5):
            await user.until(lambda: ana.seat.view.legal_moves)
            await ana.move()
        await user.sees("/ chat", "Cy has sat down")
        await user.press("escape")
        await user.click("Resign")
        await user.sees("the game is called off")
        await user.press("n")
        await ana.move()
        await (await Sitter.at(again := await arrive(club, "cy"), again.join(ana.seat.code))).move()
        await user.press("escape")
        await user.click("Resign")
        await user.sees("it counts as a loss")
        await user.press("y")
        await user.sees("Ana wins", "The game was given up.", "rematch")


async def test_a_pair_that_resigns_sees_its_ratings_and_may_ask_for_new_partners(tmp_path):
    club = club_at(tmp_path)
    setup = set_up("forty", players=4, seed=1)
    ana, _, cy, _ = sitters = await seated(club, ["Ana", "Ben", "Cy", "Di"], setup, clock=30)
    await first_moves(*sitters)
    async with using(await second_screen(club, "ana's key")) as user:
        await user.sees("rated", " s ")
        await ana.seat.resign()
        await user.sees("watching")
        await cy.seat.resign()
        await user.sees("your rating is now 14", "new partners")
        await user.press("p")
        await user.sees("Ana wants new partners")


async def test_nothing_offers_to_skip_another_person(tmp_path):
    club = club_at(tmp_path)
    await two_at_a_table(club)
    async with using(await second_screen(club, "ben's key")) as user:
        await user.sees("Ana to play", "esc menu")
        assert "skip" not in user.text


async def test_a_screen_that_is_far_behind_comes_to_the_present(tmp_path):
    club = club_at(tmp_path)
    sitters = await two_at_a_table(club, set_up("forty", seed=1, options={"games_to_win": 3}))
    async with using(await second_screen(club, "ana's key")) as user:
        await user.sees("esc menu")
        table = user.app.screen
        await user.press("r")
        for _ in range(130):
            await sitters[sitters[0].seat.view.turn].move()
        await user.pilot.pause()
        await user.press("escape")
        await user.until(lambda: table.board.showing_summary)
        assert len(table.pacer._frames) < 100


async def alone_and_away(club, name):
    """At a table with a bot, once the clock has given up on them."""
    (ana,) = await seated(club, [name], set_up("forty", seed=1), clock=30)
    (table := table_of(ana.player))._clock._seconds = 0.01
    ana.seat.turn_shown()
    await until(lambda: table.halted)
    table._clock._seconds = 30
    return ana, table


async def test_a_watcher_is_told_of_a_halt_and_can_still_take_a_seat(tmp_path):
    club = club_at(tmp_path, reserve=0, showing=0)
    ana, table = await alone_and_away(club, "Ana")
    cy = await arrive(club, "cy", "Cy")
    cy.player.prefer(speed="instant")
    await cy.join(ana.seat.code)
    async with using(FortyApp(cy.player, cy)) as user:
        await user.sees("paused: the players are away")
        await user.press("j")
        await user.sees("Whose seat?")
        await user.press("enter")
        await user.until(lambda: table.seat_of(cy.player.id) is not None)


async def test_plain_mode_is_told_of_a_halt_and_is_asked_again_for_its_move(tmp_path):
    club = club_at(tmp_path, reserve=0)
    ana, ben = await two_at_a_table(club, clock=30)
    await first_moves(ana, ben)
    (table := table_of(ana.player))._clock._seconds = 0.01
    await ana.player.leave()
    typist = await Typist.at(club, "ben's key")
    await typist.types(f"join {ben.seat.code}", until_told="Play is paused")
    table._clock._seconds = 30
    await typist.types("", until_told="Clock: 60 seconds")
    assert not table.halted and len(table.record.match.moves) == 5
    typist.visit.cancel()
