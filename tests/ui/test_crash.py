"""When the app on this terminal fails."""

import signal
import sys

import pytest

from forty_tui.ui.internals.local_driver import LocalDriver
from tests.screens import app_at


async def fail_holding_a_card():
    hand = ["K" + "♠"]
    raise KeyError(len(hand))


@pytest.mark.parametrize("start", ["call_later", "run_worker"])
async def test_the_report_has_the_error_and_no_variables(tmp_path, capfd, start):
    """The game will be resumed, so its cards must stay hidden."""

    async def crash(pilot):
        getattr(pilot.app.screen, start)(fail_holding_a_card)

    app = app_at(tmp_path)
    await app.run_async(headless=True, auto_pilot=crash)
    report = capfd.readouterr().err
    assert app.return_code == 1
    assert "KeyError" in report
    assert "♠" not in report


async def test_the_driver_holds_no_stream_that_a_lost_terminal_would_break(tmp_path, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    assert sys.__stderr__ not in vars(LocalDriver(app_at(tmp_path))).values()
