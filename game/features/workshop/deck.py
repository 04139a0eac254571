"""ZBG's cards as they are being entered. Every change goes at once to a roster's file, and to the bench."""

from contextlib import suppress
from copy import deepcopy

from game.engines.options import Table
from game.engines.reasons import RulesError
from game.engines.zbg.roster import CAS, HEADS, MAJORS, Reach, Squad, read_roster
from game.features.workshop.bench import bench_of
from game.features.workshop.rule_details import with_option, with_roster
from game.storage.errors import StorageError
from game.storage.games import name_of_roster, roster_from, shipped_roster, write_roster
from game.storage.store import Store
from game.words import _

GAME = "zbg"
OFFSETS = [(right, ahead) for ahead in range(2, -3, -1) for right in range(-2, 3)]
"""Of a card's squares, in reading order."""
_SQUAD_WITH_HEADS = "four-kings"


def _rows_of(reach: Reach) -> list[str]:
    marks = "".join("@" if at == (0, 0) else str(reach.get(at, ".")) for at in OFFSETS)
    return [marks[first : first + 5] for first in range(0, len(marks), 5)]


class Deck:
    """Our stand-in, and a file that somebody typed, are never changed: the first change makes a roster of its own."""

    def __init__(self, store: Store) -> None:
        self._drawer = store.creations.rosters
        self._bench = bench_of(store)
        self._bench.turn_to(GAME)
        self.squad_id: str = self._bench.set_up.game.options["white"]
        self.card = MAJORS[0]
        """A major's letter, or a head."""
        self.roster: Table = {}
        self._drafts = store.creations.drafts
        self.follow_the_bench()

    def follow_the_bench(self) -> None:
        self._bench.turn_to(GAME)
        roster = self._bench.set_up.game.recipe.roster
        if roster != self.roster:
            self.roster = roster or shipped_roster()
            self.name = name_of_roster(self._drawer, self.roster)
            """Of its file, if it has one."""
            self._has_changed = False
            self.turn_to(self.squad_id)

    def begin_afresh(self) -> None:
        self._bench.put(with_roster(self._bench.set_up, shipped_roster()))
        self.follow_the_bench()
        self.name = None

    @property
    def squad(self) -> Squad:
        return read_roster(self.roster)[self.squad_id]

    @property
    def cards(self) -> list[str]:
        return [*MAJORS, *(HEADS if self.squad.heads else ())]

    def turn_to(self, squad_id: str) -> None:
        self.squad_id = squad_id
        self.card = self.card if self.card in self.cards else MAJORS[0]

    @property
    def reach(self) -> Reach:
        if self.card in HEADS:
            return dict.fromkeys(self.squad.heads[HEADS.index(self.card)], 1)
        return self.squad.majors[MAJORS.index(self.card)].reach

    def _keep(self, squad: Table) -> None:
        """The squad that is being entered is one of the two that the bench plays."""
        self.roster = self.roster | {self.squad_id: squad}
        if self.name and self._drawer.is_ours(self.name):
            self._drawer.put(self.name, write_roster(self.roster))
        else:
            self.name = self._drawer.add(self.name or _("My cards"), write_roster(self.roster))
        set_up = with_roster(self._bench.set_up, self.roster)
        if self.squad_id not in set_up.game.options.values():
            set_up = with_option(set_up, "white", self.squad_id)
        self._bench.put(set_up, in_place=self._has_changed)
        self._has_changed = True
        self.turn_to(self.squad_id)

    def _copy(self) -> Table:
        squad: Table = deepcopy(self.roster[self.squad_id])
        return squad

    def set_reach(self, reach: Reach) -> None:
        squad = self._copy()
        if self.card in HEADS:
            squad["heads"][self.card] = _rows_of(reach)
        else:
            squad[self.card]["range"] = _rows_of(reach)
        self._keep(squad)

    def toggle(self, at: tuple[int, int], level: int) -> None:
        """A square joins the range from that level; or leaves it, if it did already."""
        level = 1 if self.card in HEADS else level
        others = {each: needed for each, needed in self.reach.items() if each != at}
        self.set_reach(others if self.reach.get(at) == level else others | {at: level})

    def name_the_squad(self, name: str) -> None:
        self._keep(self._copy() | {"name": name or shipped_roster()[self.squad_id]["name"]})

    def name_the_machine(self, name: str) -> None:
        squad = self._copy()
        squad[self.card]["name"] = name or shipped_roster()[self.squad_id][self.card]["name"]
        self._keep(squad)

    def name_the_pilot(self, name: str) -> None:
        squad = self._copy()
        squad[self.card]["pilot"] = name
        self._keep(squad)

    def set_skill(self, skill: str) -> None:
        """A roster has heads only with their skill, so those that have been entered wait among the drafts."""
        squad: Table = self._copy() | {"skill": skill}
        spare = f"heads-{self.squad_id}"
        if "heads" in squad:
            self._drafts.put(spare, write_roster(self.roster))
            del squad["heads"]
        if skill == CAS:
            squad["heads"] = shipped_roster()[_SQUAD_WITH_HEADS]["heads"]
            with suppress(StorageError, RulesError, KeyError):
                squad["heads"] = roster_from(self._drafts.text(spare))[self.squad_id]["heads"]
        self._keep(squad)
