"""A command in a real pseudo-terminal, read as a person would see it."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
import time

import pyte

FORTY = (sys.executable, "-m", "forty_tui")
KEYS = {"enter": "\r", "escape": "\x1b", "left": "\x1b[D", "right": "\x1b[C", "ctrl+c": "\x03"}
KEYS |= {"up": "\x1b[A", "down": "\x1b[B", "home": "\x1b[H", "end": "\x1b[F"}


def _attach(tty):
    os.login_tty(tty)
    # A test run started in the background hands down an ignored Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Screen(pyte.Screen):
    _text = ""

    @property
    def text(self):
        """Read again only after a change: it is asked for far more often."""
        if self.dirty:
            self.dirty.clear()
            rows = (self.buffer[y] for y in range(self.lines))
            columns = range(self.columns)
            self._text = "\n".join("".join([row[x].data for x in columns]) for row in rows)
        return self._text


class Terminal:
    def __init__(self, *command, home, size=(80, 24), **env):
        self.screen = Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.received = b""
        self._near, far = pty.openpty()
        fcntl.ioctl(far, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        plain = {"PATH": os.environ["PATH"], "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        self.process = subprocess.Popen(
            command,
            env={**plain, "FORTY_HOME": str(home), **env},
            preexec_fn=lambda: _attach(far),
        )
        os.close(far)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        return self.screen.text

    def press(self, *keys):
        self.send("".join(KEYS.get(key, key) for key in keys).encode())

    def send(self, data):
        os.write(self._near, data)

    def read_raw(self, seconds):
        """What arrives next within this time, without drawing it."""
        if not select.select([self._near], [], [], seconds)[0]:
            return b""
        try:
            return os.read(self._near, 1 << 16)
        except OSError:
            return b""

    def read(self, seconds):
        data = self.read_raw(seconds)
        self.received += data
        self._stream.feed(data)
        return data

    def settle(self, quiet=0.2):
        """Read until nothing more comes, and give what came."""
        return b"".join(iter(lambda: self.read(quiet), b""))

    def until(self, condition, complaint, seconds=30):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, f"{complaint}:\n{self.text}"
            self.read(0.05)
        return result

    def wait_for(self, *texts, seconds=30):
        def found():
            return next((text for text in texts if text in self.text), None)

        return self.until(found, f"none of {texts} in", seconds)

    def play_forty_until(self, ending, seconds=30):
        """At instant speed, by the first card that there is."""
        while (found := self.wait_for(ending, "←→ select", "go on", seconds=seconds)) != ending:
            if self.settle(0.02):
                continue
            if found == "go on":
                # Only once, for a second Enter would ask for the next game.
                self.press("enter")
                self.until(lambda: "go on" not in self.text, "the summary stays")
            else:
                self.press(*"12345")
                self.read(1)

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None, "still running")
        self.settle(0.05)
        return self.process.returncode

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._near, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.process.send_signal(signal.SIGWINCH)

    def hang_up(self):
        if self._near is not None:
            os.close(self._near)
            self._near = None
