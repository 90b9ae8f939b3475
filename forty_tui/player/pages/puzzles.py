"""The choice of puzzles."""

from collections.abc import Callable, Sequence
from functools import partial

from forty_tui.coach.puzzles import PUZZLE_GAMES, Puzzle, daily_puzzle, difficulty_for, puzzles_of
from forty_tui.coach.themes import Theme
from forty_tui.player.learn.puzzle_runs import DailyRun, Practice, Run
from forty_tui.player.player import Player
from forty_tui.player.sheets import Act, Activity, Option, Sheet, making
from forty_tui.words import puzzles as wording


async def puzzle_menu(player: Player) -> Sheet:
    words, say, progress = player.words, player.words.say, await player.progress.read()

    def start(run: Callable[..., Run], **details: object) -> Act:
        return making(lambda: Activity("puzzles", run(player, **details)))

    def solved(puzzles: Sequence[Puzzle]) -> str:
        right = sum(progress.solving(p.game).tried.get(p.number, False) for p in puzzles)
        return say("{right} of {all} solved", right=right, all=len(puzzles))

    dailies, games, themes = [], [], []
    for game in PUZZLE_GAMES:
        name, puzzles = words.game(game), puzzles_of(game)
        today = progress.solving(game).today(player.terminal.now())
        own, *club = await DailyRun(player, game, today).standing(progress)
        label = say("Today's {game}", game=name)
        if progress.solving(game).on(today).outcome == "open":
            own += f" · {wording.difficulty(words, daily_puzzle(game, today).difficulty)}"
        dailies.append(Option(label, start(DailyRun, game=game), own, club))
        level = wording.difficulty(words, difficulty_for(progress.solving(game).skill))
        games.append(Option(name, start(Practice, game=game), f"{solved(puzzles)} · {level}"))
        for theme in Theme:
            if some := [puzzle for puzzle in puzzles if puzzle.theme is theme]:
                practise = start(Practice, theme=theme)
                themes.append(
                    Option(wording.theme(words, theme), practise, f"{name} · {solved(some)}")
                )
    waiting = say("Review a game, and they come back here")
    if count := len(progress.mistakes):
        waiting = say("{count} to put right", count=count)
    mistakes = Option(say("Your mistakes"), start(Practice, only_mistakes=True), waiting)
    options, fault = [*dailies, *games, mistakes, *themes], player.progress.new_fault()
    lines = [player.report(fault)] if fault else []
    return Sheet(say("Puzzles"), lines, options, again=partial(puzzle_menu, player), layout="menu")


async def todays_line(player: Player) -> str:
    """For the home screen; empty for someone with no streak. One that is at stake comes first."""
    progress, now = await player.progress.read(), player.terminal.now()
    streaks = [
        (solving.on(today).outcome == "open", days)
        for solving in progress.puzzles.values()
        if (days := solving.streak(today := solving.today(now)))
    ]
    return wording.streak(player.words, *max(streaks)) if streaks else ""
