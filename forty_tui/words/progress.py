"""A player's progress, in sentences."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from forty_tui.coach.themes import Theme
from forty_tui.storage.counts import Counts
from forty_tui.words.puzzles import theme
from forty_tui.words.translator import Words

LATEST = 5
"""The games whose accuracy is set against that of the ones before."""


def accuracy(words: Words, accuracies: Sequence[float]) -> list[str]:
    if not accuracies:
        return [words.say("Review a finished game, and your accuracy and mistakes show here.")]
    latest, before = accuracies[-LATEST:], accuracies[:-LATEST]
    text = words.plural(
        "{share:.0%} in your last reviewed game.",
        "{share:.0%} in your last {count} reviewed games.",
        len(latest),
        share=fmean(latest),
    )
    if before:
        text += " " + words.say("Before that, {share:.0%}.", share=fmean(before))
    return [text]


def costliest(words: Words, kind: Theme, costs: Mapping[Theme, float], games: int) -> str:
    return words.say(
        "{kind}: {each:.0f} of the {total:.0f} points of winning chance "
        "that your slips cost in an average game.",
        kind=theme(words, kind),
        each=100 * costs[kind] / games,
        total=100 * sum(costs.values()) / games,
    )


def result(words: Words, game: str, rivals: str, won: int, lost: int) -> str:
    score = words.say("{wins} of {played}", wins=won, played=won + lost)
    return f"{words.game_briefly(game)}, {rivals}: {score}"


def counts(words: Words, total: Counts, due: int) -> list[str]:
    falls, rival_falls, tricks, rival_tricks, jinks, rival_jinks = total
    lines = [
        words.say("Falls: {ours} for, {theirs} against", ours=falls, theirs=rival_falls),
        words.say("Tricks: {ours} for, {theirs} against", ours=tricks, theirs=rival_tricks),
        words.say("Jinks: {ours} for, {theirs} against", ours=jinks, theirs=rival_jinks),
    ]
    return [*lines, words.say("Games still to count: {count}", count=due)] if due else lines
