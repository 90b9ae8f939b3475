import asyncio

from forty_tui.storage.format import LOCAL, Occupant
from forty_tui.storage.record import Record
from forty_tui.ui.app import FortyApp
from forty_tui.ui.screens.play.replay import ReplayScreen
from tests.coach.test_review import missed_win
from tests.players import player_at, record_of, replay_of, sit_at, workers_of
from tests.screens import AppWithPage, app_at, using
from tests.stacking import forty, one_ten, play


def a_winning_fall():
    return play(forty("2S KS QS 7S 5S", "KH QH 6H 3H AH", scores=(38, 38)), "2S, KH")


def replaying(home, match):
    player = player_at(home)
    return AppWithPage(
        player, page=lambda: ReplayScreen(replay_of(player, record_of(player, match)))
    )


async def test_a_hint_marks_the_card_and_says_why_and_the_review_follows_the_game(tmp_path):
    async with using(app_at(tmp_path, a_winning_fall())) as user:
        await user.sees("Your throw")
        await user.press("h")
        await user.sees("Hint: K♠.", "K♠ takes you to forty.")
        await user.press("enter")
        await user.sees("You win!")
        await user.press("e")
        await user.sees("Accuracy", "began at 50%", "added 50 points", "ended at 100%.")


async def test_a_hint_leaves_the_calls_in_view(tmp_path):
    async with using(app_at(tmp_path, one_ten("5S JS KS 2S 2D", ""))) as user:
        await user.sees("1 pass")
        await user.press("h")
        await user.sees("Hint: bid", "1 pass")


async def test_every_move_can_be_compared_on_a_turn(tmp_path):
    async with using(app_at(tmp_path, a_winning_fall())) as user:
        await user.sees("Your throw")
        await user.press("h")
        await user.sees("a all moves")
        await user.press("a")
        await user.sees("Likely answer", "K♠", "100.0%  you win the game", "Q♠", "7♠", "5♠")
        await user.press("a", "enter")
        await user.sees("You win!")


async def test_there_are_no_hints_with_other_people_at_the_table(tmp_path):
    player = player_at(tmp_path)
    record = Record(a_winning_fall(), (Occupant(person=LOCAL), Occupant(person="other")), "")
    await sit_at(player, record)
    async with using(FortyApp(player)) as user:
        await user.sees("Your throw")
        assert "hint" not in user.text.lower()
        await user.press("h")
        await user.sees("There are no hints among people.")
        assert "Hint:" not in user.text
        await user.press("o")
        await user.sees("you count the cards yourself")
        await user.press("u")
        await user.sees("a card laid is a card played")


async def test_a_mistake_is_shown_with_the_better_move(tmp_path):
    async with using(replaying(tmp_path, missed_win())) as user:
        await user.press("e")
        await user.sees("Q♠: blunder, from 100%", "Accuracy")
        assert "K♠" not in user.text and user.text.count("✕") > 1
        await user.click("Every move")
        await user.sees("move 0 of 4")
        await user.press("b")
        await user.sees("move 3 of 4", "Better: K♠.", "takes you to forty.")
        await user.press("a")
        await user.sees("All moves", "100.0%  you win the game")


async def test_trying_again_hides_the_answer_and_judges_each_try(tmp_path):
    async with using(replaying(tmp_path, missed_win())) as user:
        await user.press("e")
        await user.click("Every move")
        await user.press("b", "t")
        await user.sees("Try again · Move 3", "Your throw")
        assert "Better" not in user.text
        await user.press("4")
        await user.sees("Q♠: blunder")
        await user.press("enter", "5", "5")
        await user.sees("K♠: good, 100% to win.")
        await user.press("a")
        await user.sees("All moves", "100.0%  you win the game")


async def test_the_first_slip_opens_while_the_rest_are_worked_out(tmp_path):
    hands = "2S KS QS 7S 5S", "KH QH 6H 3H AH"
    app = replaying(tmp_path, play(forty(*hands, scores=(38, 38)), "2S, KH, 7S, 6H, QS, QH"))
    workers, go_on = workers_of(app.player), asyncio.Event()

    async def held_after_move_3(queue, view, number, effort, rate=workers.rate):
        if number > 3:
            await go_on.wait()
        return await rate(queue, view, number, effort)

    workers.rate = held_after_move_3
    async with using(app) as user:
        await user.press("e")
        await user.sees("going through the game", "7♠: blunder")
        await user.click("Move 3")
        await user.sees("move 3 of 6", "Better: K♠.")
        go_on.set()
        await user.until(lambda: not any(worker.is_running for worker in app.workers))
        await user.press("n")
        await user.sees("move 5 of 6", "Q♠: ")
        await user.press("escape")
        await user.sees("Accuracy", "Move 5", "Every move")
        assert "going through" not in user.text
        await user.press("enter")
        await user.sees("move 3 of 6")


async def test_a_review_can_be_cancelled(tmp_path):
    app, asked = replaying(tmp_path, missed_win()), []

    async def slowly(*question):
        asked.append(question)
        await asyncio.sleep(60)

    workers_of(app.player).rate = slowly
    async with using(app) as user:
        await user.press("e")
        await user.sees("going through the game")
        await user.press("escape")
        await user.sees("Replay")
        await user.until(lambda: not any(worker.is_running for worker in app.workers))
        assert len(asked) == 1
