"""A match may be given up at any point, and all that reads a match must cope."""

from random import Random

import pytest

from forty_tui import Game
from forty_tui.errors import SaveError
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.storage.record import Record
from forty_tui.words.translator import Words
from tests.players import player_at, record_of, replay_of
from tests.stacking import play_at_random


@pytest.mark.parametrize("game", GAMES)
async def test_a_conceded_match_is_saved_told_and_replayed(tmp_path, game):
    player, path = player_at(tmp_path), tmp_path / "game.json"
    for moves in (0, *Random(game).sample(range(1, 30), 6)):
        setup = set_up(game, seed=moves, options={"games_to_win": 1 + moves % 2})
        match = play_at_random(Match(setup), moves=moves)
        if match.finished:
            continue
        match.concede_to(1)
        path.write_text(record_of(player, match).as_json(), encoding="utf-8")
        assert (Game.load(path).winner, Game.load(path).turn) == (1, None)
        replay = replay_of(player, Record.read(path))
        last, narrator = len(replay.stops) - 1, replay.narrator()
        assert narrator.in_words(replay.events(last)[0], replay.view(last))[-1].endswith(
            "given up."
        )
        assert not replay.view(last).legal_moves and narrator.table_in_words(replay.view(last))
        assert Words().game(game) in replay.transcript()


async def test_a_game_given_up_at_once_can_be_reviewed(tmp_path):
    player, match = player_at(tmp_path), Match(set_up("forty", seed=1))
    match.concede_to(1)
    review = await replay_of(player, record_of(player, match)).review()
    assert (review.won, review.choices, review.result) == (False, [], 0)


def test_an_ending_must_fit_the_summary(tmp_path):
    record, path = record_of(player_at(tmp_path), Match(set_up("forty"))), tmp_path / "game.json"
    assert record.as_save().ending is None
    record.match.concede_to(0)
    path.write_text(record.as_json().replace('"resigned"', '"abandoned"'), encoding="utf-8")
    with pytest.raises(SaveError, match="At ending"):
        Record.read(path)
