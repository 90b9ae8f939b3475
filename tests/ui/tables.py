"""The app at a table, alone or with people, and with the longest names."""

import asyncio

from forty_tui.storage.format import TableTerms
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.table.chat import Chat
from forty_tui.table.shared import SharedTable
from forty_tui.table.table import Table
from forty_tui.table.venue import Opener
from forty_tui.ui.app import FortyApp
from tests.players import arrive, club_at, player_at, store_of
from tests.ui.cuts import NAMES
from tests.ui.tour import long_named


async def never(*_):
    await asyncio.Future()


async def at_a_table(home, language, match, shared):
    """The app in seat 0, where nobody else ever moves."""
    club = club_at(home, name_length=NAME_LENGTH)
    lobby = await arrive(club, None, NAMES[0]) if shared else None
    player = lobby.player if shared else player_at(home)
    player.prefer(language=language, speed="instant")
    record = long_named(match, player.id, bots=not shared)
    record.table = TableTerms(code="ABC-DEF", public=True, clock=120) if shared else None
    parts = record, store_of(player).lock_new(record.id), never
    table = (
        SharedTable(*parts, club.limits, Chat(club.limits), club._games)
        if shared
        else Table(*parts)
    )
    await player.sit(Opener(lambda: table))
    return FortyApp(player, lobby)
