"""Two copies of the game share a folder, and anything may happen to them in any order."""

import shutil
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test
from test_ending_a_game import lose, play, services_of, start

from game.core.happenings import Request
from game.core.people import Computer
from game.core.result import Worth
from game.storage import transfer
from game.storage.archive import read_backup
from game.storage.errors import StorageError
from game.storage.ledger.library_index import Filter
from game.storage.records import load_record
from game.storage.store import RETRY_SECONDS, Store
from tests.drivers.disks import Disk
from tests.drivers.history import answer, continue_game, library_names
from tests.drivers.places import FRIENDS

COPY, PICK = st.sampled_from([0, 1]), st.integers(0, 5)


class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.patches, self.scratch = pytest.MonkeyPatch(), Path(tempfile.mkdtemp())
        self.disk, self.home = Disk(self.patches), self.scratch / "home"
        first = Store(self.home)
        first.household.keep(*first.household.first_few(3))
        self.stores, self.modes = [first, Store(self.home)], [None, None]
        self.ended = {}
        """Each game that ended here, by id: how it went for each person for whom it counts."""
        self.backups = []

    def teardown(self):
        self.disk.full = self.disk.ledger_is_full = False
        for store in self.stores:
            store.close()
        self.patches.undo()
        shutil.rmtree(self.scratch)

    def _note(self, copy):
        mode = self.modes[copy]
        if mode.result:
            counted = {seat.player.id: seat.finish for seat in mode.result.seats if seat.worth is not Worth.NOTHING}
            assert self.ended.setdefault(mode.result.id, counted) == counted
        self.stores[copy].wait()

    def _playing(self, copy):
        return self.modes[copy] and not self.modes[copy].match.outcome

    @rule(copy=COPY, people=st.integers(1, 3), turns=st.integers(1, 3))
    def begin(self, copy, people, turns):
        household = self.stores[copy].household
        seating = [*household.known[:people], Computer(2), Computer(3)][: max(2, people)]
        self.modes[copy] = play(start(self.stores[copy], seating, "void"), turns)
        self._note(copy)

    @rule(copy=COPY)
    def take_up(self, copy):
        self.stores[copy].refresh()
        self.stores[copy].wait()
        if mode := continue_game(services_of(self.stores[copy])):
            self.modes[copy] = mode
            mode.begin()

    @rule(copy=COPY, who=PICK, deed=st.sampled_from(["lose", "lose", "resign", "step out", "move"]))
    def act(self, copy, who, deed):
        if self._playing(copy) and (people := self.modes[copy].referee.people):
            mode, person = self.modes[copy], people[who % len(people)]
            if deed == "move":
                mode._follow(mode.referee.move(mode.referee.on_turn, min(mode.match.legal)))
            else:
                {"lose": partial(lose, mode), "resign": mode.resign, "step out": mode.step_out}[deed](person)
            self._note(copy)

    @rule(copy=COPY, who=PICK)
    def undo(self, copy, who):
        if (mode := self.modes[copy]) and (people := mode.referee.people):
            mode.ask(people[who % len(people)], Request.UNDO)
            while question := mode.referee.question:
                mode.vote(question.waiting[0], True)
            self._note(copy)

    @rule(copy=COPY, place=st.sampled_from(["import", "library", "saves"]), own=st.booleans())
    def bring_in_a_record(self, copy, place, own):
        path = next(self.home.glob("library/2*.toml"), FRIENDS) if own else FRIENDS
        if place == "import":
            self.stores[copy].library.add(load_record(path))
        else:
            (self.home / place).mkdir(exist_ok=True)
            shutil.copyfile(path, self.home / place / "copied.toml")
        library_names(self.stores[copy])

    @rule(copy=COPY, which=PICK)
    def delete_a_game(self, copy, which):
        for name in self.stores[copy].library.names(Filter(), which, 1):
            self.stores[copy].library.remove(name)
        self.stores[copy].wait()

    @rule(copy=COPY)
    def delete_a_person(self, copy):
        for person in self.stores[copy].household.known[1:][-1:]:
            self.stores[copy].delete_person(person)
        self.stores[copy].wait()

    @rule(copy=COPY)
    def back_up(self, copy):
        path = self.scratch / f"{len(self.backups)}.zip"
        failure = answer(self.stores[copy], partial(transfer.back_up, self.stores[copy], path))
        assert isinstance(failure, StorageError) == self.disk.full
        self.backups += [] if failure else [path]

    @precondition(lambda self: self.backups)
    @rule(copy=COPY, which=PICK)
    def restore(self, copy, which):
        backup = read_backup(self.backups[which % len(self.backups)])
        answer(self.stores[copy], partial(transfer.restore, self.stores[copy], backup))

    @rule(trouble=st.sampled_from(["full", "ledger_is_full"]))
    def fail_the_disk(self, trouble):
        setattr(self.disk, trouble, True)

    @rule()
    def mend_the_disk(self):
        self.disk.full = self.disk.ledger_is_full = False
        for store in self.stores:
            store.poll(RETRY_SECONDS)
            store.wait()

    @rule(copy=COPY, killed=st.booleans())
    def restart(self, copy, killed):
        """What no file could take at all is gone with the process, so the disk has had room for the saves."""
        self.disk.full = False
        store = self.stores[copy]
        store.poll(RETRY_SECONDS)
        store.wait()
        if killed:
            store.saves.files.close()  # As the system would.
        else:
            store.close()
        self.stores[copy], self.modes[copy] = Store(self.home), None
        self.stores[copy].wait()

    @invariant()
    def each_game_is_settled_once_and_totals_are_their_sum(self):
        is_sound = not (self.disk.full or self.disk.ledger_is_full)
        if is_sound:
            for store in self.stores * 2:
                store.poll(RETRY_SECONDS)
                store.refresh()
                store.wait()
        for store in self.stores:
            settled = store.ledger.column("SELECT id FROM results")
            assert set(settled) == set(self.ended) if is_sound else set(settled) <= set(self.ended)
            for person in map(store.household.person, store.ledger.column("SELECT id FROM people")):
                finishes = [self.ended[game][person.id] for game in settled if person.id in self.ended[game]]
                assert store.results.scores(person).total == Counter(finishes)
                rated = [game for game in settled if person in [c.person for c in store.results.rating_changes(game)]]
                assert len(store.results.history(person, "void", 1000)) == len(rated)


@pytest.mark.parametrize("examples", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_only_a_game_that_ends_here_changes_a_total_and_only_once(examples):
    chosen = settings(
        max_examples=examples,
        stateful_step_count=40,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Household, settings=chosen)
