"""Two evenings with a restart between, by pads alone: with a masher, a late arrival and an absentee."""

from game.features.party.cup_table import CupScene
from game.features.party.podium import PodiumScene
from game.table.drop_in import ABSENT_SECONDS
from game.table.ready import ReadyScene
from game.words import _
from tests.drivers.couch import RB, START, UP, A, B, X, Y, be_ready, enter_lobby, mash, spell, vote
from tests.drivers.evening import Evening

PROGRAMME = ["void", "swipe", "avoid"]
MASHER, ABSENTEE = "Cy", "Ben"


class TwoEvenings(Evening):
    def sights(self):
        yield from self._three_gather()
        yield from self._first_game_with_a_masher()
        yield from self._late_arrival()
        yield from self._pairs_with_an_absentee()
        yield from self._stop_for_the_night()
        yield from self._finish_the_cup()
        yield from self._afterwards()

    def _begin_match(self):
        self.driver.wait(self.driver.app.delay(0.6))
        self.pads["Ann"].press(A)
        be_ready(self.driver, self.pads.values())

    def _three_gather(self):
        driver = self.driver
        self.pads = dict(zip(("Ann", ABSENTEE, MASHER), enter_lobby(driver, 3), strict=True))
        for pad in self.pads.values():
            pad.dpad(UP)
            pad.press(A)
        for name, pad in self.pads.items():
            spell(driver, pad, name)
        yield "names"
        for pad in self.pads.values():
            pad.press(B, A)
        driver.choose_with(self.pads["Ann"], _("Cup"))
        driver.app.scene._games[:] = PROGRAMME
        driver.app.scene.rebuild()
        yield "set-up"
        self.pads["Ann"].press(START)
        yield "first-table"

    def _first_game_with_a_masher(self):
        driver = self.driver
        self.pads["Ann"].press(A)
        assert isinstance(driver.app.scene, ReadyScene)
        yield "how-to"
        be_ready(driver, self.pads.values())
        self.covered = mash(driver, self.pads[MASHER], self.pads["Ann"], seconds=60)
        yield "mashed"
        self.pads[_("Player {number}").format(number=4)] = late = driver.plug_in()
        driver.app.notices.clear()
        late.press(A)
        yield "welcome"
        yield from self._finish_match()

    def _late_arrival(self):
        late = [*self.pads.values()][-1]
        late.press(A)
        yield "who-is-joining"
        self.driver.choose_with(late, _("Somebody new"))
        yield "joined"

    def _pairs_with_an_absentee(self):
        driver = self.driver
        for _match in range(2):
            self._begin_match()
            seated = [person.title for person in self._referee.people]
            for pad in (pad for name, pad in self.pads.items() if name not in seated):
                pad.press(X, RB)
                pad.dpad(UP)
            yield "onlookers"
            if ABSENTEE in seated:
                yield from self._mind_the_absentees_seat()
            yield from self._finish_match()
        assert isinstance(driver.app.scene, CupScene)

    def _mind_the_absentees_seat(self):
        driver = self.driver
        self._turns(int(self._referee.on_turn.title != ABSENTEE))
        rival = next(person.title for person in self._referee.people if person.title != ABSENTEE)
        del self.pads[ABSENTEE]
        driver.wait(ABSENT_SECONDS + 1)
        self.pads[rival].press(START)
        yield "pause"
        driver.choose_with(self.pads[rival], _("{player} is away").format(player=ABSENTEE))
        yield "vote-on-the-absentee"
        vote(driver, next(pad for name, pad in self.pads.items() if name != rival))

    def _stop_for_the_night(self):
        driver, ann = self.driver, self.pads["Ann"]
        self._begin_match()
        self._turns(4)
        self.left_at = list(self._referee.match.moves)
        ann.press(START)
        driver.choose_with(ann, _("Save and leave"))
        vote(driver, self.pads[MASHER])
        ann.press(B)
        yield "vote-to-stop"
        vote(driver, self.pads[MASHER])
        while len(driver.app.scenes) > 1:
            ann.press(B)
        driver.choose_with(ann, _("Quit"))
        assert not driver.app.running

    def _finish_the_cup(self):
        driver = self.driver = self._launch()
        self.pads = {name: driver.plug_in() for name in reversed(self.pads)}
        yield "title"
        driver.choose_with(self.pads["Ann"], _("Continue"))
        yield "roll-call"
        for person in driver.app.store.cups.current.people:
            if person.title == ABSENTEE:
                driver.choose_with(self.pads["Ann"], _("Not here"))
            else:
                self.pads[person.title].press(A)
        yield "second-table"
        self._begin_match()
        assert self._referee.match.moves[: len(self.left_at)] == self.left_at
        yield from self._finish_match()
        while not isinstance(driver.app.scene, PodiumScene):
            self._begin_match()
            yield from self._finish_match()
        driver.wait(6 * driver.app.lively + 0.1)
        yield "podium"
        self.pads["Ann"].press(A)
        yield "awards"
        self.pads["Ann"].press(A)

    def _afterwards(self):
        driver, ann = self.driver, self.pads["Ann"]
        driver.choose_with(ann, _("Party"))
        ann.press(B)
        yield "lobby"
        ann.press(Y)
        yield "shelf"
        for tab in ("Past cups", "Rivalries"):
            driver.choose_with(ann, _(tab))
            yield tab.lower().replace(" ", "-")
