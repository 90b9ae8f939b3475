"""Changes by which a test looks into a server's apps, or makes them misbehave."""

import gc
import io
import os
import signal
import sys
import webbrowser
from collections import Counter

from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet

from forty_tui.server.state import ServerState
from forty_tui.server.terminal import app as remote
from forty_tui.ui.toolkit.page import Page


def tell(*words):
    print(*words, file=sys.__stderr__, flush=True)


def trick_keys(**tricks):
    """Each of these keys calls its function with the page."""
    on_key = Page.on_key

    def tricked(page, event):
        if event.key in tricks:
            tricks[event.key](page)
        else:
            on_key(page, event)

    Page.on_key = tricked


def fail_holding_a_card(page):
    hand = ["K" + "♠"]
    raise KeyError(hand)


def reach_out(page):
    app, folder = page.app, os.environ["FORTY_HOME"]
    webbrowser.open = lambda url: tell("browser")
    app.save_screenshot("leak.svg", folder)
    app.deliver_text(io.StringIO("text"), save_directory=folder, save_filename="leak.txt")
    app.open_url("about:blank")
    app.bell()
    app.copy_to_clipboard("copied")
    app.notify("told " + ",".join(sorted(app.player.terminal.environment)))


def show_a_tall_notice(page):
    page.notify("Notice\n" * 18, timeout=60)


def draw_it_all(page):
    page.refresh()


def change_the_table_behind(page):
    table = page.app.screen_stack[-2]
    table.board.commentary = "SHOUT " * 30
    table._repaint_required = False


def log_textuals_work():
    def log_calls(owner, name, words):
        method = getattr(owner, name)

        def logged(*args, **options):
            tell(words(*args))
            return method(*args, **options)

        setattr(owner, name, logged)

    log_calls(Compositor, "render_update", lambda own: f"drew {type(own.root).__name__}.")
    log_calls(Compositor, "render_full_update", lambda own: f"drew all {type(own.root).__name__}.")
    log_calls(Stylesheet, "apply", lambda _, node: f"styled {type(node).__name__}.")


def census_on_signal():
    """SIGUSR1 logs how many of some kinds of object are still in memory."""

    def census(*_):
        gc.unfreeze()
        gc.collect()
        count = Counter(type(each).__name__ for each in gc.get_objects())
        tell(f"rules {count['RuleSet']}, caches {count['FIFOCache']}.")
        tell(f"apps {count['RemoteApp']}, parsers {count['_Decoder']}.")

    signal.signal(signal.SIGUSR1, census)


def jam_on_signal(turnstile):
    """After SIGUSR1, the turnstile of this name lets nobody through."""
    remote.ANSWER_SECONDS = 0.5
    begin = ServerState.__init__

    def jammable(server, *args):
        def jam(*_):
            getattr(server, turnstile)._let_one_through = lambda: None
            tell("jammed")

        begin(server, *args)
        signal.signal(signal.SIGUSR1, jam)

    ServerState.__init__ = jammable
