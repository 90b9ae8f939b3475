"""Changes that a test's server makes to itself before it starts: `serving(before=[same_cards])`."""

import errno
import os
import signal
import socket
import time
from functools import partial
from pathlib import Path

from asyncssh import SSHKey, import_public_key
from yarl import URL

from forty_tui.club import club
from forty_tui.club.records import results
from forty_tui.games import match, setup
from forty_tui.games.chance import random_for
from forty_tui.player.player import Player
from forty_tui.server.ssh import door, keys, transport
from forty_tui.server.web import door as web_door
from forty_tui.storage.settings import Settings
from forty_tui.table import shared
from forty_tui.table.turn_clock import TurnClock
from forty_tui.ui.screens.play.pace import PACE


def same_cards():
    """A server has no seeds, and some tests know the deal."""
    match.random_for = lambda _, *use: random_for(3, *use)


def seeded_games():
    Player.usual_setup = lambda player, game: setup.set_up(game, seed=3)


def no_pauses():
    PACE["normal"] = 0


def instant_speed():
    Settings.model_fields["speed"].default = "instant"


def last_card_by_hand():
    Settings.model_fields["play_last_card"].default = False


INSTANT = (same_cards, no_pauses)


def starting_scores(*scores):
    """One for each side, or one for all."""
    setup._scores = lambda _, sides, __: scores if len(scores) == sides else scores * sides


def seconds_for_a_turn(seconds):
    TurnClock._allowed = lambda *_: seconds


def never_called_off():
    shared.is_called_off = lambda *_: False


def first_seat_never_taken_for_gone():
    """However many moves it is late for."""
    time_is_up = shared.SharedTable._time_is_up

    def forgiving(table):
        table._late_moves.pop(0, 0)
        return time_is_up(table)

    shared.SharedTable._time_is_up = forgiving


def quick_to_notice_the_host():
    club.WATCH_SECONDS = door.WATCH_SECONDS = keys.SAVING_SECONDS = 0.05


def never_notices_the_host():
    club.WATCH_SECONDS = 9999


def slow_editor():
    """The key file is read often, and is always taken to be half saved."""
    door.WATCH_SECONDS = web_door.WATCH_SECONDS = 0.01
    keys.SAVING_SECONDS = 9999


def dies_before_its_first_result():
    died = Path(os.environ["FORTY_HOME"] + ".died")

    def die(*_):
        died.touch()
        os.kill(os.getpid(), signal.SIGKILL)

    if not died.exists():
        results.write = die


def disk_full_while_flagged():
    sync, flag = os.fsync, Path(os.environ["FORTY_HOME"] + ".full")

    def fsync(file):
        if flag.exists():
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(file)

    os.fsync = fsync


def small_socket_buffers():
    transport_of = transport.transport_of

    def shrunk(connection):
        connection.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return transport_of(connection)

    transport.transport_of = shrunk


def pushes_go_to(address):
    web_door.Courier = partial(web_door.Courier, route=lambda url: URL(address).with_path(url.path))


def stopped_clock(at):
    time.time = lambda: at


def old_fingerprints(old):
    """By the fingerprints of the new keys that stand in for them."""
    fingerprint = SSHKey.get_fingerprint
    SSHKey.get_fingerprint = lambda key: old.get(fingerprint(key), fingerprint(key))


def old_public_keys(old):
    """By the fingerprints of the new keys that stand in for them."""
    old_fingerprints({new: import_public_key(key).get_fingerprint() for new, key in old.items()})
