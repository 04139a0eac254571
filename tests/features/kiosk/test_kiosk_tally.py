import threading
from datetime import date

import pytest

from game.cli import main
from game.features.kiosk.files.tally import Tally
from game.storage.errors import StorageError
from game.storage.writer import WRITER


class PromptTally(Tally):
    def count(self, game):
        super().count(game)
        WRITER.wait()


def tally_on(path, day=25):
    return PromptTally(path, lambda: date(2026, 3, day))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tally.csv"


def test_plays_add_up_by_day_and_game_across_restarts(path):
    for day, game in [(24, "void"), (25, "void"), (25, "zbg"), (25, "void")]:
        tally_on(path, day).count(game)
    assert path.read_text("utf-8").split() == [
        "\ufeffdate,game,plays",
        "2026-03-24,void,1",
        "2026-03-25,void,2",
        "2026-03-25,zbg,1",
    ]
    assert tally_on(path).today() == {"void": 2, "zbg": 1}


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffDate;Game;Plays\r\n25.03.2026;Void;{}\r\n",
        "date\tgame\tplays\r\n3/25/26\tvoid\t{}\r\n",
        "date,game,plays\r\n25-Mar-26,void,{}\r\n",
        "date,game,plays\r\n46106,void,{}\r\n",
        '\ufeffFair,,,\r\n,,,\r\ngame,note,plays,date\r\nvoid,"雨, all day",{},2026/3/25\r\nTotal,,=SUM(C4),\r\n',
    ],
)
def test_a_file_saved_by_a_spreadsheet_changes_only_in_its_count(path, saved):
    tally = tally_on(path)
    path.write_bytes(saved.format('"1,204"').encode())
    tally.count("void")
    assert path.read_bytes().decode("utf-8-sig") == saved.format(1205).removeprefix("\ufeff")
    assert tally.today() == {"void": 1205}


def test_a_count_may_have_an_exponent(path):
    path.write_text("date,game,plays\n2026-03-25,void,1.204E+03\n")
    assert tally_on(path).today() == {"void": 1204}


def test_a_date_that_could_be_two_days_is_left_alone(path):
    path.write_text("date,game,plays\n03/04/2026,void,7\n")
    tally_on(path, 4).count("void")
    assert path.read_text().split()[1:] == ["03/04/2026,void,7", "2026-03-04,void,1"]


def test_todays_row_is_found_by_the_order_that_another_row_settles(path):
    path.write_text("date,game,plays\n02/27/2026,void,1\n04/03/2026,void,5\n03/04/2026,void,7\n")
    tally_on(path, 4).count("void")
    assert path.read_text().split()[2:] == ["04/03/2026,void,5", "03/04/2026,void,8"]


@pytest.mark.parametrize("content", ["date,game,plays\n2026-03-25,void,7\n".encode("utf-16"), b"day,what\n1,2\n"])
def test_a_file_that_cannot_be_understood_is_kept_beside_the_new_one(path, content):
    path.write_bytes(content)
    tally_on(path).count("void")
    assert [other.read_bytes() for other in path.parent.iterdir() if other != path] == [content]
    assert tally_on(path).today() == {"void": 1}


def test_plays_wait_while_the_file_is_locked(path, monkeypatch):
    def refuse(path, text):
        raise StorageError("in use")

    tally = tally_on(path)
    with monkeypatch.context() as locked:
        locked.setattr("game.features.kiosk.files.tally.write_text", refuse)
        tally.count("void")
        tally.count("void")
        assert tally.today() == {"void": 2}
    tally.count("void")
    assert tally_on(path).today() == {"void": 3}


def test_a_play_counts_at_once_while_the_disk_is_slow(path):
    tally, disk = Tally(path), threading.Event()
    WRITER.submit(lambda: disk.wait(10))
    tally.count("void")
    tally.count("void")
    assert (tally.today(), path.exists()) == ({"void": 2}, False)
    disk.set()
    WRITER.wait()
    assert tally.today() == Tally(path).today() == {"void": 2}


@pytest.mark.parametrize(("content", "status"), [("item,yen\nrent,900\n", 1), ("", 0), ("Plays;Date;Game\n", 0)])
def test_the_kiosk_will_not_start_on_somebody_elses_sheet(path, capsys, content, status):
    path.write_text(content)
    assert main(["kiosk", "--check", "--tally", str(path)]) == status
    assert ("tally.csv: This file is not a tally" in capsys.readouterr().err) == bool(status)
    assert path.read_text() == content
