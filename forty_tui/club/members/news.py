"""What happened while a member was elsewhere, kept until they have been told."""

from typing import Literal, NamedTuple

from forty_tui.club.database import Db
from forty_tui.errors import translatable
from forty_tui.words.translator import Words

Kind = Literal[
    "ended", "declined", "went on", "lapsed", "closed", "renamed", "let back", "voided",
    "event moved", "event changed", "event cancelled", "taken out",
]  # fmt: skip
MOST_KEPT = 20

TEXTS: dict[Kind, str] = {
    "ended": translatable("Your game with {subject} is over"),
    "declined": translatable("{subject} has declined your challenge"),
    "went on": translatable("You were away, so {subject} went on with a bot in your seat"),
    "lapsed": translatable("Your table with {subject} was never dealt, and has closed"),
    "closed": translatable("{subject} can no longer take the seat that you kept"),
    "renamed": translatable("A host has changed your name to {subject}"),
    "let back": translatable(
        "A host has made a code to your membership. If you did not ask, look under Devices"
    ),
    "voided": translatable("A host has voided your game with {subject}"),
    "event moved": translatable("{subject} has a new time. You are still signed up"),
    "event changed": translatable("The title or the cause of {subject} has changed"),
    "event cancelled": translatable("{subject} has been cancelled"),
    "taken out": translatable("A host has taken you out of {subject}"),
}


class NewsItem(NamedTuple):
    number: int
    kind: Kind
    subject: str
    game: str

    def in_words(self, words: Words) -> str:
        return words.say(TEXTS[self.kind], subject=self.subject)


def add(db: Db, member: str, kind: Kind, subject: str, game: str = "") -> None:
    db.execute(
        "INSERT OR IGNORE INTO news SELECT NULL, id, ?, ?, ? FROM members WHERE id = ?",
        (kind, subject, game, member),
    )
    for old in of_member(db, member)[:-MOST_KEPT]:
        remove(db, old.number)


def of_member(db: Db, member: str) -> list[NewsItem]:
    query = "SELECT number, kind, subject, game FROM news WHERE member = ? ORDER BY number"
    return list(map(NewsItem._make, db.execute(query, (member,))))


def remove(db: Db, number: int) -> None:
    db.execute("DELETE FROM news WHERE number = ?", (number,))


def remove_about(db: Db, member: str, game: str) -> None:
    db.execute("DELETE FROM news WHERE member = ? AND game = ?", (member, game))
