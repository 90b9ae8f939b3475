"""House rules, matches, pub rules, 110 and 120, on the screen."""

from forty_tui.games.forty_five.events import ThrewIn
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.screens import app_at, using
from tests.stacking import forty, forty_five, happened, play

HANDS = "AS KH 9H 2C 3D", "4H 5H 6H 7H 8H", "2D 4D 5D 6D 7D"


async def test_a_match_goes_on_after_a_game_with_the_games_won_in_view(tmp_path):
    match = forty("7S 7H 7C 7D AS", "2S 3S 4S 5S 6S", preset="quito")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("Game 1", "¡Zapatero! Under ten: Rosa", "Games: You 1, Rosa 0", "★☆")
        await user.press("enter")
        await user.sees("deal 1 of 4 · your deal", "Your throw", "★☆")


async def test_thirty_eight_has_its_banner(tmp_path):
    match = forty("AS 2S 3S 4S 5S", "AH 2H 3H 4H 5H", preset="quito", scores=(38, 0))
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("¡38 que no juega! Only a fall scores: You")


async def test_a_bot_calls_a_dicho_until_it_is_muted(tmp_path):
    async with using(app_at(tmp_path, forty("AS 2S 3S 4S 5S", "KH KD KC 4H 5H"))) as user:
        await user.sees("Rosa: “Dos por guapo”", "Your throw")
        await user.press("m")
        await user.until(lambda: "guapo" not in user.text)


async def test_the_pack_is_cut_or_knocked(tmp_path):
    setup = set_up("45", players=3, dealer=1, seed=1, options={"offer_cut": True})
    async with using(app_at(tmp_path, Match(setup))) as user:
        await user.sees("offers you the pack", "1 knock", "3 cut 26")
        await user.press("3")
        await user.until(lambda: user.moves[:1] == ["cut 26"])


async def test_with_penalties_the_rob_is_not_offered_and_b_claims_it(tmp_path):
    match = forty_five(*HANDS, turned="7S", options={"penalties": True})
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("Your lead", "b rob")
        await user.press("b")
        await user.sees("k turn it down")
        await user.press("5")
        await user.until(lambda: user.moves == ["rob 3D"])


async def test_with_penalties_a_wrong_card_is_not_stopped(tmp_path):
    hands = "2H 3H 9S 4C 5D", "KH QH 7C 8C 9C", "2D 3D 4D 6D 7D"
    match = play(forty_five(*hands, turned="7S", options={"penalties": True}), "2H, KH, 2D, QH, 3D")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("Your play")
        assert "✕" not in user.text
        await user.press("4")
        await user.sees("Hand 1", "enter  go on")
        assert "4C" in user.moves
        assert happened(match, ThrewIn) == [ThrewIn(0)]


async def test_bidding_naming_trumps_and_discarding(tmp_path):
    match = play(Match(set_up("110", players=2, dealer=0, seed=1)), "bid 30")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("Bríd: bids jink", "1 pass", "2 hold")
        await user.press("2")
        await user.sees("name trumps")
        await user.press("1")
        await user.sees("Mark your discards", "1-9,0 mark")
        hand = match.view(0).hand
        await user.press("0", "9", "1", "enter")
        await user.sees("Discard from 5 to 10 cards. Marked: 3")
        await user.press("1", "8", "7", "6", "enter")
        await user.sees("Bid jink, taken 0", "trick 1 of 5")
        assert " ".join(("discard", *hand[5:])) in user.moves


async def test_a_bagged_dealer_bids_names_trumps_takes_the_kitty_and_leads(tmp_path):
    match = play(Match(set_up("120", dealer=0, seed=1)), "pass, pass, pass")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("you are bagged", "1 “15”")
        await user.press("1")
        await user.sees("Name trumps, and then take the kitty")
        assert "takes the kitty" not in user.text
        await user.press("1")
        await user.sees("takes the kitty", "1-8 mark", "Discard from 3 to 7 cards")
        await user.press("6", "7", "8", "enter")
        await user.sees("Bid 15, taken 0", "Your lead")


async def test_the_rulebook_at_a_table_shows_the_rules_in_force(tmp_path):
    match = forty("AS 2S 3S 4S 5S", "AH 2H 3H 4H 5H", preset="quito")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("Your throw")
        await user.press("r")
        await user.click("Rules in force  ")
        await user.sees("38 que no juega")
