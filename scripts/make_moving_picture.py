"""Play a few cards of each main game in the real app, and film it for the README."""

import asyncio
import tempfile
from pathlib import Path

from film import film

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.games.setup import set_up
from forty_tui.player.person import Person, Preferences, Terminal
from forty_tui.player.player import Player
from forty_tui.storage.store import Store
from forty_tui.table.venue import Venue
from forty_tui.ui.app import FortyApp

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "playing.svg"
SCENES = (("forty", 32, 3), ("forty-five", 71, 1))
"""Each game, its seed, and how many cards to play."""
TICK = 0.1


class Camera:
    """Looks at the screen on every tick, and keeps what has changed."""

    def __init__(self, app, frames):
        self.app = app
        self.frames = frames

    def strips(self):
        return self.app.screen._compositor.render_strips()

    def shows(self, text):
        return any(text in strip.text for strip in self.strips())

    async def roll(self, seconds):
        for _ in range(round(seconds / TICK)):
            strips = self.strips()
            if self.frames and self.frames[-1][0] == strips:
                self.frames[-1][1] += TICK
            else:
                self.frames.append([strips, TICK])
            await asyncio.sleep(TICK)

    async def until(self, text, rolling=True):
        async with asyncio.timeout(60):
            while not self.shows(text):
                await (self.roll(TICK) if rolling else asyncio.sleep(TICK))


async def shoot(frames, folder, game, seed, cards):
    store, venue = Store(folder), Venue(WorkerPool(0))
    player = Player(Person(), Preferences(store), Terminal({}), store, venue)
    await player.deal(set_up(game, seed=seed, dealer=0), "regular")
    app = FortyApp(player)
    async with app.run_test(size=(80, 24)) as pilot:
        camera = Camera(app, frames)
        await camera.until("h hint", rolling=False)
        for _ in range(cards):
            await camera.until("h hint")
            await camera.roll(1)
            # The hint selects the expert's card, and says why.
            await pilot.press("h")
            await camera.until("Hint:", rolling=False)
            await camera.roll(2)
            app.simulate_key("enter")
            await camera.roll(1)
        await camera.roll(1.5)
    await player.leave()
    await venue.close()


async def main():
    frames = []
    with tempfile.TemporaryDirectory() as folder:
        for scene in SCENES:
            await shoot(frames, Path(folder), *scene)
    PICTURE.write_text(film(frames, "Forty and Forty Five in a terminal"), encoding="utf-8")
    print(f"{PICTURE.name}: {len(frames)} frames, {PICTURE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    asyncio.run(main())
