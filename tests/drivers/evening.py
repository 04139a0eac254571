"""A whole evening with four pads and no other device. It keeps its own account of who pressed for each move."""

import random
from collections import defaultdict

from game.features.party.cup_table import CupScene
from game.features.party.podium import PodiumScene
from game.words.games import game_name
from tests.drivers.couch import RIGHT, START, A, B, X, await_result, be_ready, gather, name_people, vote

NAMES = ("Ann", "Ben", "Cy", "Di")
GAMES = ("kairai", "void", "avoid", "swipe", "tic-tac-void")
CHILD = "Di"


class Evening:
    def __init__(self, launch):
        """`launch` starts the app afresh on the same data folder, and returns its driver."""
        self._launch, self._chance = launch, random.Random(5)
        self.driver = launch()
        self.pads = {}
        self.movers = defaultdict(dict)
        """For each match's id, who moved at each turn. None is the computer."""

    def sights(self):
        """Plays it through, and names each moment that is worth a look."""
        yield from self._set_up()
        self._begin_match()
        yield "pairs"
        yield from self._finish_match()
        self._begin_match()
        yield from self._finish_match()
        self._begin_match()
        yield from self._child_leaves_and_returns()
        yield from self._pad_is_replugged()
        yield from self._finish_match()
        self._begin_match()
        self._turns(3)
        yield from self._quit_and_resume()
        while isinstance(self.driver.app.scene, CupScene):
            self._begin_match()
            yield from self._finish_match()
        assert isinstance(self.driver.app.scene, PodiumScene)
        self.driver.wait(5.5 * self.driver.app.lively)
        yield "podium"

    def _set_up(self):
        driver = self.driver
        name_people(driver, *NAMES)
        self.pads = dict(zip(NAMES, gather(driver, len(NAMES)), strict=True))
        ann = self.pads["Ann"]
        driver.choose_with(ann, "Cup")
        driver.focus_with(ann, "Length")
        ann.dpad(RIGHT)
        driver.app.scene._games[:] = ["zbg"] * len(GAMES)
        driver.app.scene.rebuild()
        for number, game in enumerate(GAMES, 1):
            driver.choose_with(ann, f"Game {number}")
            driver.choose_with(ann, game_name(game))
        yield "set-up"
        ann.press(START)

    @property
    def _referee(self):
        return self.driver.play_scene.mode.referee

    def _begin_match(self):
        self.driver.wait(self.driver.app.delay(0.6))
        self.pads["Ben"].press(A)
        be_ready(self.driver, self.pads.values())

    def _choice(self, match):
        """A win if there is one, and otherwise any move."""

        def wins(move):
            after = match.copy()
            after.play(move)
            return after.outcome and after.outcome.winners == (match.seat,)

        moves = sorted(match.legal, key=match.game.write_move)
        return next(filter(wins, moves), None) or self._chance.choice(moves)

    def _turns(self, count):
        """The player whom the screen calls on picks up their pad."""
        scene, match = self.driver.play_scene, self._referee.match
        for turn in range(match.turns, match.turns + count):
            self.driver.until(lambda turn=turn: not scene.view.busy or match.turns > turn)
            if match.outcome and match.turns == turn:
                return
            plate = scene.tabletop.plates[match.states[turn].seat]
            self.movers[self._referee.id][turn] = plate.name if plate.is_person else None
            if plate.is_person:
                self.driver.pad_move(self.pads[plate.name], self._choice(match))
            self.driver.until(lambda turn=turn: match.turns > turn, 60)

    def _finish_match(self):
        self._turns(10_000)
        await_result(self.driver)
        yield "result"
        self.pads["Cy"].press(A)
        self.driver.wait(self.driver.app.delay(2.1))
        yield "table"

    def _child_leaves_and_returns(self):
        self._turns(1)
        self.pads[CHILD].press(START, X)
        self._turns(4)
        yield "child-away"
        self.pads[CHILD].press(A)

    def _pad_is_replugged(self):
        self.pads["Ben"].unplug()
        yield "pad-lost"
        self.pads["Ben"] = self.driver.plug_in()
        self.pads["Ben"].press(A)

    def _quit_and_resume(self):
        """The next time, the pads are plugged in, and picked up, in another order."""
        driver, ann, left = self.driver, self.pads["Ann"], list(self._referee.match.moves)
        ann.press(START)
        driver.choose_with(ann, "Save and leave")
        vote(driver, self.pads["Ben"], self.pads["Cy"])
        ann.press(B)
        vote(driver, self.pads["Ben"], self.pads["Cy"])
        while len(driver.app.scenes) > 1:
            ann.press(B)
        driver.choose_with(ann, "Quit")
        assert not driver.app.running

        driver = self.driver = self._launch()
        self.pads = {name: driver.plug_in() for name in ("Cy", "Di", "Ben", "Ann")}
        assert driver.shows("Cup: game 3 of 5")
        yield "title"
        driver.choose_with(self.pads["Di"], "Continue")
        yield "roll-call"
        for name in NAMES:
            assert driver.shows(f"Which pad is {name}'s?")
            self.pads[name].press(A)
        self._begin_match()
        assert self._referee.match.moves == left
        yield from self._finish_match()
