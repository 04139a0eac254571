"""Rosters of one squad, saved set-ups, and the drawers that the workshop keeps them in."""

from functools import partial

import pytest

from game.cli import main
from game.storage import transfer
from game.storage.errors import StorageError
from game.storage.games import load_game, own_squads, roster_from, shipped_roster, write_roster
from game.storage.positions import match_from_position
from game.storage.records import read_record
from game.storage.set_ups import SetUp, saved_set_ups
from game.storage.store import Store
from tests.drivers.history import answer

CARD = 'name = "Mole"\nrange = ["..1..", ".....", "..@..", ".....", "....3"]\n'
ONE_SQUAD = '[Empire]\nname = "Diggers"\nskill = "double-shot"\n' + "".join(
    f"[Empire.{each}]\n{CARD}" for each in "abcd"
)


def test_a_roster_may_give_just_one_squad(tmp_path, capsys):
    (path := tmp_path / "one.toml").write_text(ONE_SQUAD, "utf-8")
    game = load_game("zbg", {"roster": str(path)})
    assert [squad.name for squad in game.squads] == ["Kingdom Army", "Diggers"]
    assert game.squads[1].majors[0].reach == {(0, 2): 1, (2, -2): 3}
    assert list(own_squads(roster_from(write_roster(game.recipe.roster)))) == ["empire"]
    assert main(["check", str(path)]) == 0 and "zbg roster, 1 squad\n" in capsys.readouterr().out


def test_a_record_may_hold_just_one_squad_and_a_set_up_then_holds_all():
    record = read_record('game = "zbg"\n' + ONE_SQUAD.replace("[Empire", "[roster.empire"))
    assert record.match.game.roster["empire"].name == "Diggers"
    assert SetUp(record.match.game).keys()["roster"]["kingdom"] == shipped_roster()["kingdom"]


def test_a_roster_of_no_squad_is_refused(tmp_path):
    (path := tmp_path / "none.toml").write_text("format = 1", "utf-8")
    with pytest.raises(StorageError, match="lacks 'kingdom'"):
        load_game("zbg", {"roster": str(path)})


@pytest.mark.parametrize("typed", ['"6,6,0"', '"６、６、０"', "[6, 6, 0]", '" 6, 6, 0"'])
def test_a_stock_for_each_kind_is_read_however_it_is_typed(typed):
    assert read_record(f'game = "void"\n[options]\nstock = {typed}').match.game.stock == [6, 6, 0]


def test_a_bare_position_may_need_several_options_changed():
    match = match_from_position("four-in-a-row-void", "1sn1sn1sn./1sn1sn../..3kn./.... turn=3")
    assert match.game.options == {"players": "3", "size": "4", "stock": "5"}


@pytest.mark.parametrize("name", ["3/4: fair?", "con", "..", "50%25", "公平", "a\\b"])
def test_any_name_is_kept_inside_its_folder_and_replaces_nothing(tmp_path, name):
    store = Store(tmp_path)
    for stock in "12":
        store.creations.set_ups.add(
            name.upper() if stock == "2" else name, SetUp(load_game("void", {"stock": stock})).text()
        )
    store.close()
    assert len(list((tmp_path / "set-ups").iterdir())) == 2
    found = saved_set_ups(Store(tmp_path).creations.set_ups)
    assert [(each.name, each.game.options["stock"]) for each in found] == [(name, "1"), (f"{name.upper()} 2", "2")]


def test_what_the_disk_refuses_is_kept_and_written_later(tmp_path):
    (tmp_path / "set-ups").touch()
    store = Store(tmp_path)
    store.creations.set_ups.add("Mine", SetUp(load_game("swipe")).text())
    store.wait()
    assert store.creations.set_ups.names() == ["Mine"] and store.take_notices()
    (tmp_path / "set-ups").unlink()
    store.close()
    assert (tmp_path / "set-ups" / "Mine.toml").is_file()


def test_a_backup_brings_every_drawer_to_another_home(tmp_path):
    here = Store(tmp_path / "here")
    for place, drawer in vars(here.creations).items():
        drawer.put("Mine", f"# {place}\n")
    assert answer(here, partial(transfer.back_up, here, tmp_path / "all.zip")) is None
    here.close()
    there = Store(tmp_path / "there")
    backup = answer(there, partial(transfer.open_backup, there, tmp_path / "all.zip"))
    assert answer(there, partial(transfer.restore, there, backup)) is None
    assert all(f"# {place}\n" in drawer.text("Mine") for place, drawer in vars(there.creations).items())
    there.close()
