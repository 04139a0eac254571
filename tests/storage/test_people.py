"""People in the data folder and in records."""

import pytest

from game.core.people import Computer, Person, nameplates
from game.storage.errors import StorageError
from game.storage.records import Record, read_record, write_record
from game.storage.seats import players_of, seat_of
from game.storage.store import Store
from tests.drivers.history import person
from tests.drivers.samples import record, troubles


def names(store):
    return [person(store, number).title for number in (1, 2, 3)]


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
        assert (names(store), person(store, 2).face, troubles(store)) == (titles, second_face, [])
        store.close()


def test_a_person_is_kept_with_their_colour_and_their_own_progress(tmp_path):
    store = Store(tmp_path)
    ann, ben = store.household.first_few(2)
    store.household.playing = ben
    ben.name, ben.portrait, ben.colour = 'Ben "=1+1"', "nano-spy", "magenta"
    store.household.keep(ann)
    store.progress.finish("a lesson")
    store = Store(tmp_path)
    assert vars(store.household.playing) == vars(ben)
    assert [store.progress_of(each).finished for each in store.household.known] == [set(), {"a lesson"}]


def test_a_stranger_is_never_kept_as_the_person_with_their_number(tmp_path):
    store, stranger = Store(tmp_path), Person(1, "Visitor")
    store.household.keep(stranger)
    store.progress_of(stranger).finish("a lesson")
    store = Store(tmp_path)
    assert (names(store)[0], store.progress.finished) == ("Player 1", set())


@pytest.mark.parametrize("players", [[Computer(2), Person(1)], [Person(2), Person(1)], [Person(3), Computer(1)]])
def test_a_record_to_pass_on_keeps_its_titles_and_no_id(players):
    text = write_record(Record(record().match, tuple(map(seat_of, players))).for_others())
    assert text.startswith("format = 3\n") and "people" not in text
    assert [player.title for player in players_of(read_record(text).seats)] == [player.title for player in players]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ids = [1, 1]", "different number"),
        ("ids = [1]", "ids lists 1"),
        ("ids = 1", "square brackets"),
        ('ids = ["x", 2]', "whole number"),
        ('people = ["a", "a"]', "different"),
        ("shared = [{seat = 1, after = 1}]", "from 0 to 0"),
        ('cup = {id = "a", round = 1, entrants = [1, 1]}', "different"),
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
