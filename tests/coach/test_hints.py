from pathlib import Path

import pytest

from forty_tui.bots.levels import rate
from forty_tui.bots.move_values import MoveValues
from forty_tui.coach.advice import Advice, Claim
from forty_tui.coach.ideas import Idea
from forty_tui.coach.trick_claims import Because as Trick
from forty_tui.games.cards import Card
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.player.play.seat import HINT_EFFORT
from forty_tui.storage.format import Occupant
from forty_tui.storage.record import Record
from forty_tui.table.seating import seat_bots
from forty_tui.words import advice
from forty_tui.words.claims import reason
from forty_tui.words.ideas import MAXIMS
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words
from tests.coach.reasons import EVERY_REASON
from tests.stacking import forty, forty_five, forty_position, one_ten, play

POSITIONS = Path(__file__).with_name("positions")


def position(name):
    return Record.read(POSITIONS / f"{name}.json").match


def narrator_at(match, seat=0):
    seats = seat_bots(match.setup, {seat: Occupant(person="me")}, "expert")
    return narrator_for(Words(), match.rules, seats, seat)


def hint(match, values=None):
    view = match.view(match.turn)
    values = values or rate(view, len(match.moves), HINT_EFFORT)
    return advice.hint(narrator_at(match, match.turn), view, values)


def hint_for(match, best, **of_the_others):
    """As if the search had found the other moves worse, and in just these ways."""
    values = rate(match.view(0), 0, 0.02)
    facts = dict.fromkeys(values.chances, values.facts[best]._replace(**of_the_others))
    chances = dict.fromkeys(values.chances, 0.5) | {best: 0.6}
    facts[best] = values.facts[best]
    return hint(match, MoveValues(chances, dict.fromkeys(chances, 0), best, facts)).text


def answers(match):
    return {each.move: each.answer for each in hint(match).moves}


def test_a_turned_five_that_can_still_be_robbed_is_not_forgotten():
    match = position("robbed-five")
    assert "sure" not in hint(match).text and "%)" in answers(match)["JK"]
    assert Card("5C") in match.view(match.turn).out and "over 99%" not in answers(match)["JK"]


def test_a_fall_that_is_certain_is_called_so():
    match = position("certain-fall")
    assert answers(match)["3C"] == "Rosa falls on it"
    assert hint(match).move not in ("3C", "3H") and "less" not in hint(match).text


def test_a_card_is_called_safe_only_if_it_is():
    match = position("safer-rank")
    values = rate(match.view(0), 0, HINT_EFFORT)
    as_best = {
        move: hint(
            match, MoveValues({**values.chances, move: 0.9}, values.noise, move, values.facts)
        )
        for move in ("5H", "JC")
    }
    assert "all four fives, so nobody can fall on 5♥" in as_best["5H"].text
    assert "nobody" not in as_best["JC"].text


def test_a_forced_loss_is_seen():
    found = hint(position("forced-loss"))
    assert found.text.startswith("Hint: 3♣. ") and found.text.endswith(". 6♣ loses by force.")
    assert [each.chance > 0 for each in found.moves] == [True, False, False]


def test_trumps_that_nobody_holds_are_not_said_to_be_drawn():
    text = hint(position("no-trumps-left")).text
    assert "failed to follow trumps" in text and "draws" not in text


def test_a_rival_who_goes_out_on_this_trick_is_named():
    assert "Risk: a rival needs just this trick" in hint(position("high-man")).text


def test_a_lost_game_is_called_lost():
    assert hint(position("lost-auction")).text.endswith("as good as lost, whatever you do.")


def test_a_move_is_set_against_the_one_that_was_played():
    whole = position("review-move-35")
    match = Match.replayed(whole.setup, whole.decks, whole.moves[:34])
    view = match.view(0)
    better = advice.advise(view, rate(view, 35), whole.moves[34])
    assert (better.move, reason(narrator_at(match), view, better)) == (
        "AD",
        "Rosa must hold 2♦ 4♥ 4♣. So your 4♦ will get 4♥, and you end on 20 cards, not 18.",
    )


def test_a_table_that_one_card_clears_is_named():
    match = forty_position("4S", "AH KH", rival="5S 6S")
    told = hint_for(match, "KH", cleared=0.4)
    assert "A♥ would leave A♥ 4♠, for any five to clear the table" in told


def test_on_an_empty_table_the_fall_and_its_clearing_are_one_risk():
    hands = "7S 7C KS QS 2S", "AH 2H 3H 4H 5H"
    assert "clear" not in hint(forty(*hands)).text
    assert "on 36, so a fall loses the game" in hint(forty(*hands, scores=(30, 36))).text


def test_no_reason_speaks_of_a_side_since_a_player_may_have_no_partner():
    assert not [because for because in EVERY_REASON if "side" in because.message]


def test_on_38_all_the_fall_is_said_to_lose_the_game():
    match = forty(
        "7S 7C KS QS 2S",
        "AH 2H 3H 4H 5H",
        "AC 2C 3C 4C 5C",
        "AD 2D 3D 4D 5D",
        players=4,
        preset="quito",
        scores=(38, 38),
    )
    assert "loses the game" in hint(match).text and "are on 38" in hint(match).text


def test_the_partner_is_named_where_the_trick_is_theirs():
    hands = "2H 3H 4H 6H 7H", "KH 2C 3C 4C 6C", "9H 5C 2D 3D 4D", "QH JS 8D 9D 10D"
    match = play(forty_five(*hands, turned="7S"), "2H, KH, 9H")
    assert hint(match).text.startswith("Hint: Q♥.")
    assert "Your partner has the trick with K♥, and no rival can take it" in hint(match).text


def test_a_pass_on_partners_bid_says_so():
    match = play(one_ten("", "", "5S 9S 2H 3D 4C", ""), "bid 25, pass")
    assert hint(match).text.startswith("Hint: pass. The top bid is your partner's")


def test_a_winning_throw_and_an_only_move_need_no_more_words():
    winning = forty_position("4S QD", "QH 2C", last=Card("QD"), scores=(38, 38))
    assert hint(winning).text == "Hint: Q♥. You are on 38, and Q♥ takes you to forty."
    assert hint(forty_position("4S", "QH")).text == "Hint: Q♥. It is your only move."


@pytest.mark.parametrize(
    ("chances", "noise", "said"),
    [
        ((0.5, 0.497), 0.0, "It is close: there is little to choose between your best moves."),
        ((0.5, 0.48), 0.02, "It is close: there is little to choose between your best moves."),
        ((0.5, 0.47), 0.001, "It wins more often than 3♥, for no single plain reason."),
        ((0.5, 0.494), 0.001, "It is close: 3♥ is nearly as good."),
        ((1.0, 0.985), 0.001, "The game is as good as won, whatever you do."),
        ((0.015, 0.0), 0.001, "The game is as good as lost, whatever you do."),
    ],
)
def test_where_nothing_else_differs_no_idea_is_named(chances, noise, said):
    match, moves = forty_five("2H 3H", "", turned="7S"), ("2H", "3H")
    facts = dict.fromkeys(moves, rate(match.view(0), 0, 0.02).facts["2H"])
    values = MoveValues(
        dict(zip(moves, chances, strict=True)), dict.fromkeys(moves, noise), "2H", facts
    )
    assert hint(match, values).text == f"Hint: 2♥. {said}"
    assert advice.advise(match.view(0), values).idea is None


def test_a_trick_is_given_a_rate_only_while_it_is_in_doubt():
    told = answers(forty_five("5S JS 2H 3D 4C", "KH 2C 3C 4D 6C", turned="7S"))
    assert told["5S"] == "you take the trick" and told["2H"].endswith("%)")


def test_the_safe_card_is_kept_for_later():
    assert hint(position("safe-for-later")).text == (
        "Hint: 3♠. You have seen all four jacks, so J♠ is safe at any time."
        " Keep it for a later turn."
    )


def test_a_good_card_is_spent_to_spare_a_partner():
    assert hint(position("spends-the-king")).text.endswith("so your partner can save a trump.")


def test_a_discard_is_explained_by_its_own_place():
    assert "A♦ is the worst of all the diamonds" in hint(position("worst-diamond")).text


def test_the_five_is_not_turned_down():
    match = position("worst-diamond")
    view = match.view(match.turn)
    found = advice.advise(view, rate(view, 0), "keep")
    assert found.idea is Idea.BEST_TRUMP
    assert reason(narrator_at(match), view, found).startswith("5♣ is the best trump: a sure trick")


def test_spanish_runs_its_article_into_the_joker():
    match = forty_five("JK 2H", "", turned="7S")
    narrator = narrator_for(Words("es"), match.rules, [Occupant(person="me")] * 2, 0)
    told = reason(narrator, match.view(0), Advice("JK", "2H", (Claim(Trick.ENOUGH),)))
    assert "ganarle al comodín" in told


def test_a_discard_is_set_against_another_by_the_cards_that_differ():
    match = play(one_ten("5S JS 2H 3D 4C", "9S 8S KH 7D 6C"), "pass, bid 15, trump S")
    name = narrator_at(match).alternative
    assert name(match.view(0), "discard 4C", "discard 2H 3D 4C") == "keeping 2♥ 3♦ too"
    assert name(match.view(0), "discard JS 4C", "discard 4C") == "discarding J♠ too"
    assert name(match.view(0), "discard 2H", "discard 4C") == "“discard 2♥”"


def test_every_move_is_compared_and_the_choice_comes_first():
    match = Match(set_up("forty-five", seed=11))
    found = hint(match)
    assert {each.move for each in found.moves} == set(match.view(match.turn).legal_moves)
    assert found.moves[0].move == found.move
    assert [each.chance for each in found.moves] == sorted(
        (e.chance for e in found.moves), reverse=True
    )


def test_a_hint_that_passes_up_points_says_so_and_why():
    match = forty_position("4S QD", "QH 2C 5C", last=Card("QD"), rival="6S 7S KS")
    facts = rate(match.view(0), 0).facts
    chances = {"2C": 0.6, "5C": 0.55, "QHxQD": 0.5}
    text = hint(match, MoveValues(chances, dict.fromkeys(chances, 0), "2C", facts)).text
    assert "Q♥" in text and text.endswith("That is worth giving up 2 points now.")


def test_a_capture_is_compared_with_what_it_takes():
    names = {each.name for each in hint(forty_position("4S QD", "QH 2C")).moves}
    assert names == {"Q♥ takes Q♦", "2♣"}


def test_every_idea_has_a_maxim_and_a_part_of_the_rulebook():
    topics = {topic for rules in GAMES.values() for topic in rules.contents.split()}
    assert {*MAXIMS} == {*Idea} and {maxim.topic for maxim in MAXIMS.values()} <= topics
