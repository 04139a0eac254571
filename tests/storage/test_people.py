"""People in the data folder and in records."""

import errno
import os

import pytest
from samples import record, troubles

from game.people import Computer, Person, nameplates
from game.storage.errors import StorageError
from game.storage.records import Record, read_record, write_record
from game.storage.seats import Seat, players_of, seat_of
from game.storage.store import Store


def names(store):
    return [store.household.person(number).title for number in (1, 2, 3)]


@pytest.mark.parametrize(
    ("lines", "titles", "second_face"),
    [
        ('names = ["Hana", "Taro"]', ["Hana", "Taro", "Player 3"], "tsuno-lord"),
        ('portraits = ["", "nano-spy"]', ["Player 1", "Player 2", "Player 3"], "nano-spy"),
        ('names = ["\\uFE0F", "", "Cai"]\nportraits = ["x"]', ["Player 1", "Player 2", "Cai"], "tsuno-lord"),
    ],
)
def test_names_and_portraits_in_the_settings_become_people(tmp_path, lines, titles, second_face):
    (tmp_path / "settings.toml").write_text(lines)
    for _run in range(2):
        store = Store(tmp_path)
        assert (names(store), store.household.person(2).face, troubles(store)) == (titles, second_face, [])
        store.close()


def test_names_stay_in_the_settings_until_the_people_are_stored(tmp_path, monkeypatch):
    (tmp_path / "settings.toml").write_text('names = ["Hana"]')
    real = os.replace

    def full_for_people(source, target):
        if "people" in str(target):
            raise OSError(errno.ENOSPC, "No space left on device")
        real(source, target)

    monkeypatch.setattr(os, "replace", full_for_people)
    store = Store(tmp_path)
    store.save_settings()
    store.close()
    monkeypatch.undo()
    assert names(store)[0] == names(Store(tmp_path))[0] == "Hana"


def test_a_person_is_kept_with_their_colour_and_their_own_progress(tmp_path):
    store = Store(tmp_path)
    ben = store.household.playing = store.household.person(2)
    ben.name, ben.portrait, ben.colour = 'Ben "=1+1"', "nano-spy", "magenta"
    store.household.keep(ben)
    store.progress.ladder_best = 3
    store.save_progress()
    household = Store(tmp_path).household
    assert vars(household.playing) == vars(ben)
    assert [household.progress_of(household.person(number)).ladder_best for number in (1, 2)] == [0, 3]


def test_a_visitor_is_never_kept_as_the_person_with_their_number(tmp_path):
    store, visitor = Store(tmp_path), Person(1, "Visitor")
    store.household.keep(visitor)
    store.household.progress_of(visitor).ladder_best = 3
    store.household.save_progress(visitor)
    store = Store(tmp_path)
    assert (names(store)[0], store.progress.ladder_best) == ("Player 1", 0)


@pytest.mark.parametrize(
    ("seats", "ids"),
    [
        ([Seat(0, "", "tsuno-lord"), Seat(0, "", "nano-lord")], [2, 1]),
        ([Seat(2, "", "tsuno-lord"), Seat(0, "", "nano-lord")], [None, 1]),
        ([Seat(0, "Cai", "nano-spy"), Seat()], [3, 1]),
        ([Seat(0, "Stranger", "nano-lord"), Seat(0, "", "nano-lord")], [None, 1]),
    ],
)
def test_a_game_stored_without_ids_finds_its_people_by_name_and_portrait(seats, ids):
    household = Store(None).household
    household.adopt(["", "", "Cai"], [])
    assert [player.id if household.lives_here(player) else None for player in household.players_of(seats)] == ids


@pytest.mark.parametrize(
    ("players", "version"),
    [
        ([Computer(2), Person(1)], 1),
        ([Person(1), Person(2)], 1),
        ([Person(2), Person(1)], 2),
        ([Person(3), Computer(1)], 2),
    ],
)
def test_a_record_to_pass_on_is_format_1_unless_it_needs_more(players, version):
    text = write_record(Record(record().match, tuple(map(seat_of, players))))
    assert text.startswith(f"format = {version}\n")
    assert [player.title for player in players_of(read_record(text).seats)] == [player.title for player in players]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ids = [1, 1]", "different number"),
        ("ids = [1]", "ids lists 1"),
        ("ids = 1", "square brackets"),
        ('ids = ["x", 2]', "whole number"),
        ("stand-ins = [1]", "a table"),
        ("stand-ins = [{seat = 3, level = 2, after = 0}]", "from 1 to 2"),
        ("stand-ins = [{seat = 1, level = 2}]", "'after' is missing"),
        ('seats = "cpu1 human"\nstand-ins = [{seat = 1, level = 2, after = 0}]', "a person's seat"),
    ],
)
def test_a_mistake_in_the_seats_is_named(line, cause):
    with pytest.raises(StorageError, match=cause):
        read_record(f'game = "swipe"\n{line}')


def test_computers_have_faces_that_nobody_else_has_and_keep_them_when_the_seats_turn():
    players = [Person(1, portrait="tsuno-lord"), Computer(2, 1), Computer(2, 2)]
    faces = {plate.title: plate.face for plate in nameplates(players)}
    assert len(set(faces.values())) == 3
    assert {plate.title: plate.face for plate in nameplates(players[::-1])} == faces


def test_a_game_played_alone_before_a_name_was_given_is_the_first_persons(tmp_path):
    (tmp_path / "settings.toml").write_text('names = ["Hana", "Taro"]')
    household = Store(tmp_path).household
    assert household.ids_in([Seat(0, "", "nano-lord"), Seat(2)]) == [1, 0]
    assert household.ids_in([Seat(2), Seat(0, "Stranger")]) == [0, 0]
