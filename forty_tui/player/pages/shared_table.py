"""What a table with other people adds."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from forty_tui.errors import FortyError, translatable
from forty_tui.games.rules import View
from forty_tui.player.club.lobby import Lobby
from forty_tui.player.pages.table import TablePage
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.player.sheets import Action, Go, Option, Sheet, giving, going, making
from forty_tui.table.turn_clock import TimeLeft
from forty_tui.words.tables import slow_time
from forty_tui.words.translator import sentence


class SharedTablePage(TablePage):
    seat: SharedSeat

    def __init__(self, lobby: Lobby, seat: SharedSeat) -> None:
        super().__init__(lobby.player, seat)
        self._lobby, self.talk, self.clock = lobby, seat.talk, seat.clock
        self.changed = seat.changed, lobby.agenda.changed

    def status(self, shown: View | None) -> list[str]:
        say, seat, hall = self._say, self.seat, self.hall
        over = shown is not None and shown.winner is not None
        if seat.unsaved:
            return [say("NOT SAVED")]
        if hall and over and (countdown := hall.countdown()):
            return [countdown]
        if seat.awaits_rivals:
            return [say("waiting for the other side")]
        if seat.halted:
            return [say("paused") if self.stood_in_for else say("paused: the players are away")]
        if self.stood_in_for:
            return [say("a bot plays for you")]
        if over and seat.new_rating:
            return [say("your rating is now {rating}", rating=seat.new_rating)]
        if self._may_go_meanwhile:
            return [say("you need not wait here")]
        notes = [say("watching")] if seat.number is None else []
        # In a hall only whoever is being waited for matters. The chat has word of the rest.
        if hall and not (shown and shown.turn in seat.away - seat.stand_ins):
            return [*notes, *self.whereabouts[-1 if notes else 0 :]]
        missing = seat.stand_ins | (frozenset() if seat.slow else seat.away)
        if len(missing) > 1:
            notes.append(say("{count} are away", count=len(missing)))
        elif missing:
            note = (
                translatable("a bot plays for {name}")
                if seat.stand_ins
                else translatable("{name} is away")
            )
            notes.append(say(note, name=seat.narrator.names[min(missing)]))
        if seat.watchers and seat.number is not None and not (missing and seat.clock):
            notes.append(say("{count} watching", count=seat.watchers))
        return notes or ([say("rated")] if seat.rated else [])

    def prompts(self) -> list[str]:
        say, seat, prompts = self._say, self.seat, []
        if (overdue := seat.overdue) is not None:
            name = seat.narrator.names[overdue]
            prompts.append(say("Type bot to let a bot play for {name}.", name=name))
        if seat.vacant:
            prompts.append(say("Type sit to take a bot's seat at the next deal."))
        if seat.halted:
            prompts.append(say("Play is paused until one of the players presses Enter."))
        if seat.may_claim:
            prompts.append(say("Your rivals have gone. Type claim to take the win."))
        if seat.awaits_rivals:
            prompts.append(sentence(say("waiting for the other side")) + ".")
        if names := ", ".join(seat.awaited):
            message = translatable("Away: {names}. Wait, or type bot to go on with a bot.")
            prompts.append(say(message, names=names))
        if self._may_go_meanwhile and (left := seat.time_left):
            message = translatable("{name} has {time} to move. You need not wait: type menu.")
            name, time = seat.narrator.names[left.seat], slow_time(self._player.words, left.turn)
            prompts.append(say(message, name=name, time=time))
        return prompts

    async def greeting(self) -> list[str]:
        seat, words, told = self.seat, self._player.words, []
        await self._lobby.agenda.seen(seat.game)
        if seat.moves_missed:
            told.append(
                words.plural(
                    "While you were away, a bot made {count} move for you.",
                    "While you were away, a bot made {count} moves for you.",
                    seat.moves_missed,
                )
            )
        if seat.number is None and not (self.hall or seat.finished or seat.vacant):
            why = translatable("Every seat is taken, so you are watching.")
            if seat.rated:
                why = translatable(
                    "This game is rated, so its seats stay as they were dealt. You are watching."
                )
            elif seat.keeps_its_seats:
                why = translatable(
                    "This table keeps its seats as they were dealt. You are watching."
                )
            told.append(words.say(why))
        return told

    def notice(self, by_touch: bool) -> str:
        if not self.stood_in_for:
            return ""
        if self.seat.halted:
            return (
                self._say("Paused. Tap the table to play on")
                if by_touch
                else self._say("Paused. Press a key to play on")
            )
        if by_touch:
            return self._say("A bot plays for you. Tap the table")
        return self._say("A bot plays for you. Press a key")

    def clock_text(self) -> str:
        if not (left := self.seat.time_left):
            return ""
        if self.seat.slow:
            return slow_time(self._player.words, left.turn)
        return f"{ceil(left.turn):2} s" if left.turn else f"+{ceil(left.reserve)} s"

    @property
    def _may_go_meanwhile(self) -> bool:
        seat, left = self.seat, self.seat.time_left
        return seat.slow and seat.number is not None and bool(left and left.seat in seat.away)

    def time_left(self) -> TimeLeft | None:
        return self.seat.time_left

    def moving_on(self) -> Go | None:
        if why := self.seat.closed_because:
            raise FortyError(why)
        return Go(self.seat.go_on) if self.seat.outdated or self.seat.rematch_is_dealt else None

    @property
    def stood_in_for(self) -> bool:
        return self.seat.number in self.seat.stand_ins

    async def reclaim_seat(self) -> None:
        await self.seat.reclaim_seat()

    def colour_of(self, person: str) -> int | None:
        return self.seat.side_of(person)

    def _company(self) -> Iterator[Action]:
        say, seat, player = self._say, self.seat, self._player
        about = say("Your rivals have gone: end the game as your win")
        yield Action(
            translatable("claim"),
            "x",
            say("claim the win"),
            about,
            seat.claim_win,
            offered=seat.may_claim,
        )
        about = say("Let a bot play for whoever is holding up the game, until they return")
        overdue = seat.overdue is not None
        if not seat.finished:
            yield Action(
                "bot", "a", say("let a bot play"), about, seat.let_bot_play, offered=overdue
            )
        onward = self._lobby.agenda.next_turn(besides=seat.game)
        about, free = (
            say("Go to the next game in which it is your turn"),
            not (seat.holds_the_player or self.hall),
        )
        if onward and free and (seat.finished or not seat.has_turn):
            yield Action(translatable("next"), "n", say("next game"), about, giving(onward))
        about, offer = say("Take over from a bot, at the next deal"), making(self._seats)
        yield Action(
            translatable("sit"), "j", say("take a seat"), about, offer, offered=bool(seat.vacant)
        )
        if not self.hall and not seat.finished:
            yield Action("rematch", "", "", "", seat.ask_for_rematch, offered=False)
        label = say("Bell off") if player.settings.alerts else say("Bell on")
        toggle = making(partial(player.prefer, alerts=not player.settings.alerts))
        yield Action(translatable("bell"), "", label, say("It rings on your turn"), toggle, "menu")
        about = say("Friends can watch with the code {code}", code=seat.code)
        invite = making(self._lobby.invitation, seat.code)
        yield Action(translatable("invite"), "", say("Invite"), about, invite, "menu")
        about, members = say("See someone's page, or mute them"), self._lobby.pages.members
        yield Action(translatable("members"), "", say("Members"), about, members, "menu")
        about, games = say("Your other games, and challenges"), self._lobby.agenda.games
        yield Action(translatable("games"), "", say("Games in play"), about, games, "menu", free)

    def _ending(self) -> Iterator[Action]:
        say, seat, leave = self._say, self.seat, going(self._player.leave)
        if self.hall:
            yield from super()._ending()
        elif seat.number is None:
            yield Action("", "enter", say("leave"), say("Go home"), leave, "ending")
        elif self._player.calls.due:
            yield Action(
                "", "enter", say("to your event"), say("Go to your table"), leave, "ending"
            )
        elif seat.slow:
            about, again = say("Challenge them to another"), going(self._lobby.rooms.rematch, seat)
            yield Action("rematch", "enter", say("rematch"), about, again, "ending")
        else:
            label = say("waiting for the others") if seat.wants_rematch else say("rematch")
            about = say("Play again, once everyone here has asked")
            yield Action("rematch", "enter", label, about, seat.ask_for_rematch, "ending")
            if names := ", ".join(seat.awaited):
                about = say("Deal without {names}", names=names)
                yield Action(
                    "bot", "a", say("go on with a bot"), about, seat.rematch_with_bots, "ending"
                )
            about, ask = (
                say("Play again, with partners drawn by lot"),
                partial(seat.ask_for_rematch, True),
            )
            if seat.in_pairs:
                yield Action(
                    translatable("partners"), "p", say("new partners"), about, ask, "ending"
                )

    def _seats(self) -> Sheet:
        seat, narrator = self.seat, self.seat.narrator
        if not seat.vacant:
            raise FortyError(translatable("No seat here is free for you."))
        options = [
            Option(
                narrator.names[n],
                partial(seat.take_seat, n),
                narrator.side_name(n % narrator.sides) if seat.in_pairs else "",
            )
            for n in seat.vacant
        ]
        return Sheet(self._say("Whose seat?"), (), options, layout="popup")
