"""Shakes every scene with seeded random input, resizes and language changes, and checks that nothing is lost."""

import random
import tempfile
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import pygame

from game import words
from game.storage.records import Record, write_record
from game.storage.store import Store
from game.table.scene import Table
from game.ui.menus import MenuScene
from tests.drivers.driver import Driver, name_of
from tests.drivers.masher import Masher

SIZES = ((320, 180), (240, 180), (400, 170), (1, 1), (3, 200), (300, 2))
INPUTS_A_RUN = 2000


class Monkey(Masher):
    def __init__(self, driver: Driver, chance: random.Random, home: Path) -> None:
        super().__init__(driver, chance)
        self._home = home

    def act(self) -> None:
        app, chance = self._driver.app, self._chance
        deeds = (self.mash, self._sensible, self._resize, self._switch_language, self._hand_over_record, self._go_home)
        chance.choices(deeds, (700, 280, 2, 5, 2, 4))[0]()
        if chance.random() < 0.1:
            self._driver.wait(chance.expovariate(3))
        if chance.random() < 0.15:
            app.draw(chance.random() / 60)

    def _sensible(self) -> None:
        """Blind mashing alone would seldom get past the first menus, or finish a game."""
        scene = self._driver.app.scene
        if isinstance(scene, Table) and scene.mode.takes_moves and not self._driver.app.notices:
            self._play_a_move(scene)
        elif isinstance(scene, MenuScene) and scene.menu.widgets:
            self._driver.click(self._chance.choice(scene.menu.widgets).rect.center)

    def _resize(self) -> None:
        self._driver.app.window.resize(self._chance.choice(SIZES))
        self._driver.step()
        self._driver.app.draw()
        self._driver.app.window.resize(SIZES[0])

    def _switch_language(self) -> None:
        self._driver.app.set_language(self._chance.choice(list(words.LANGUAGES)))

    def _go_home(self) -> None:
        self._driver.app.pop_to(self._driver.app.scenes[0])

    def _hand_over_record(self) -> None:
        record = self._driver.app.store.saves.game()
        text = write_record(record) if record else ""
        (self._home / "dropped.toml").write_text(text[: self._chance.choice((None, None, len(text) // 2))], "utf-8")
        self._driver.post(pygame.DROPFILE, file=str(self._home / "dropped.toml"))

    def game_to_keep(self) -> Record | None:
        """The unfinished game that Continue must now hold, if one is open."""
        app = self._driver.app
        modes, saved = [scene.mode for scene in app.scenes if isinstance(scene, Table)], app.store.saves.game()
        kept = [mode for mode in modes if saved and mode.referee.id == saved.id]
        return kept[0].record() if kept and kept[0].match.outcome is None else None


def shake(seed: int, inputs: int) -> Counter[str]:
    """Returns how many inputs each kind of scene got."""
    visits: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder, patch("game.ui.folders._start_the_file_manager"):
        driver = Driver.start(SIZES[0], home=Path(folder))
        monkey = Monkey(driver, random.Random(seed), Path(folder))
        try:
            for _ in range(inputs):
                scene = driver.app.scene
                visits[name_of(scene)] += 1
                monkey.act()
            in_play = monkey.game_to_keep()
        finally:
            driver.close()
        reopened = Store(Path(folder))
        saved = reopened.saves.game()
        assert not (Path(folder) / "damaged").exists(), "the game could not read what it wrote"
        assert in_play is None or (saved and saved.match.moves == in_play.match.moves), "the game in play was lost"
    return visits


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0, help=f"the first seed; each takes {INPUTS_A_RUN} inputs")
    args, visits = parser.parse_args(), Counter[str]()
    for seed in range(args.seed, args.seed + args.inputs // INPUTS_A_RUN):
        print(f"seed {seed}", flush=True)
        visits += shake(seed, INPUTS_A_RUN)
    print(f"{visits.total()} inputs with no error:", ", ".join(f"{name} {n}" for name, n in visits.most_common()))


if __name__ == "__main__":
    main()
