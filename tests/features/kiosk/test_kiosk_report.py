import json
from datetime import date, datetime

import pytest

from game.cli import main
from game.features.kiosk.files.figures import KioskCounter
from game.features.kiosk.files.report import LiveReport
from game.storage.errors import StorageError
from game.storage.writer import WRITER

DAY = date(2026, 3, 25)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fair.csv"


@pytest.fixture
def day_file(tmp_path):
    (tmp_path / "fair-figures").mkdir()
    return tmp_path / "fair-figures" / "2026-03-25.toml"


def ledger_on(path):
    return KioskCounter(path, lambda: datetime(2026, 3, 25, 14))


def reported(capsys, path, status=0):
    WRITER.wait()
    assert main(["kiosk", "--report", "--json", "--tally", str(path)]) == status
    out, err = capsys.readouterr()
    return json.loads(out), err


def a_day(path):
    """The kiosk starts again for each visit."""
    for hour, seconds, game, kinds in [
        (14, 300, "void", ["finished", "won"]),
        (14, 20, "void", []),
        (16, 95, "zbg", ["finished", "puzzles", "puzzles", "solved"]),
    ]:
        counter = ledger_on(path)
        counter.count("visits", hour)
        counter.begin_game(game)
        for kind in kinds:
            counter.count(kind, game)
        counter.count("visit-seconds", seconds)
        WRITER.wait()


def test_a_day_adds_up_across_restarts_beside_the_days_of_an_older_tally(path, capsys):
    path.write_text("date,game,plays\n2026-03-24,void,7\n")
    a_day(path)
    report = reported(capsys, path)[0]
    old, new = report["days"]
    assert (old["date"], old["begun"], old["visits"], old["abandoned"]) == ("2026-03-24", 7, None, None)
    assert new == {
        **{"date": "2026-03-25", "visits": 3, "median_visit_seconds": 95},
        **{"visits_by_hour": {"14": 2, "16": 1}, "busiest_hours": [14]},
        **{"begun": 3, "finished": 2, "abandoned": 1, "won": 1, "puzzles": 2, "solved": 1},
        "games": {
            "void": {"begun": 2, "finished": 1, "abandoned": 1, "won": 1, "puzzles": 0, "solved": 0},
            "zbg": {"begun": 1, "finished": 1, "abandoned": 0, "won": 0, "puzzles": 2, "solved": 1},
        },
    }
    assert (report["total"]["begun"], report["total"]["abandoned"]) == (10, 1)
    assert path.read_text("utf-8-sig").split()[0] == "date,game,plays"


def test_the_text_has_the_same_figures(path, capsys):
    a_day(path)
    assert main(["kiosk", "--report", "--tally", str(path)]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    wanted = ["Visits 3", "Median visit 1:35", "Void 2 1 1 1 0 0", "Total 3 2 1 1 2 1", f"16:00-17:00 1 {'#' * 15}"]
    assert [line for line in lines if line in wanted] == wanted


def test_the_file_keeps_no_order_of_visits(path, day_file):
    a_day(path)
    assert "[visit-seconds]\n20 = 1\n95 = 1\n300 = 1\n" in day_file.read_text()


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffDate;Game;Plays\r\n25.03.2026;Void;4\r\n".encode(),
        b"date\tgame\tplays\r\n3/25/26\tvoid\t4\r\n",
        b"date,game,plays\r\n25-Mar-26,void,1\r\n46106,void,3\r\n",
        "Fair,,,\r\ngame,note,plays,date\r\nvoid,雨,4,2026/3/25\r\nTotal,,=SUM(C3),\r\n".encode("cp932"),
    ],
)
def test_a_tally_that_a_spreadsheet_saved_is_reported_and_not_touched(path, capsys, saved):
    path.write_bytes(saved)
    assert [(day["date"], day["begun"]) for day in reported(capsys, path)[0]["days"]] == [("2026-03-25", 4)]
    assert [each.read_bytes() for each in path.parent.iterdir()] == [saved]


def test_what_cannot_be_read_is_named_and_the_rest_is_reported(path, day_file, capsys):
    path.write_text("date,game,plays\n03/04/2026,void,7\n2026-03-24,zbg,2\n")
    day_file.write_text("[visits]\n25 = 1")
    report, errors = reported(capsys, path, status=1)
    assert report["total"]["begun"] == 2 and "fair.csv: Row 2" in errors and "2026-03-25.toml" in errors


def begun_by_day(report):
    return {day["date"]: day["begun"] for day in report["days"]}


@pytest.mark.parametrize(
    "rows",
    [
        "11/23/2026,kairai,31\n12/5/2026,kairai,12\n12/6/2026,void,7",
        "5.12.26,kairai,12\n2026-12-06,void,7\n23.11.26,kairai,31",
        "Nov 23 2026 00:00,かいらい,31\n20261205,Tic Tac Void,12\n2026年12月6日,VOID,7\n2026-12-07,,\n,Total,50",
    ],
)
def test_one_row_settles_the_order_of_day_and_month_for_the_rest(path, capsys, rows):
    path.write_text(f"date,game,plays\n{rows}\n", "utf-8-sig")
    assert begun_by_day(reported(capsys, path)[0]) == {"2026-11-23": 31, "2026-12-05": 12, "2026-12-06": 7}


def test_rows_in_both_orders_settle_nothing(path, capsys):
    path.write_text("date,game,plays\n11/23/2026,void,1\n24/11/2026,void,2\n12/5/2026,void,4\n12/12/2026,void,8")
    report, errors = reported(capsys, path, status=1)
    assert begun_by_day(report) == {"2026-11-23": 1, "2026-11-24": 2, "2026-12-12": 8}
    assert "Row 4 is left out" in errors


@pytest.mark.parametrize("game", ["chess", ""])
def test_a_row_of_an_unknown_game_is_named(path, capsys, game):
    path.write_text(f"date,game,plays\n2026-03-24,void,2\n2026-03-24,{game},5\n")
    report, errors = reported(capsys, path, status=1)
    assert report["total"]["begun"] == 2
    assert f"Row 3 is left out, because there is no game '{game}'" in errors


def test_no_tally_yet_is_an_empty_report_but_a_mistyped_one_is_an_error(path, capsys, data_folder):
    assert (main(["kiosk", "--report"]), main(["kiosk", "--report", "--tally", str(path)])) == (0, 1)
    out, err = capsys.readouterr()
    assert out == "Nothing has been counted yet.\n" and "no such file" in err and not list(data_folder.iterdir())


def test_a_damaged_day_is_kept_beside_the_new_one_and_a_newer_one_is_left_alone(path, day_file):
    day_file.write_text("[begun")
    ledger_on(path).count("visits", 9)
    WRITER.wait()
    assert [each.read_text() for each in day_file.parent.iterdir() if each != day_file] == ["[begun"]
    day_file.write_text("format = 3")
    (counter := ledger_on(path)).count("visits", 9)
    WRITER.wait()
    assert day_file.read_text() == "format = 3" and "newer version" in counter.trouble


def test_counts_wait_for_the_disk_and_two_kiosks_share_a_file(path, monkeypatch, capsys):
    def refuse(path, text):
        raise StorageError("in use")

    first, second = ledger_on(path), ledger_on(path)
    second.count("visits", 9)
    WRITER.wait()
    with monkeypatch.context() as locked:
        locked.setattr("game.features.kiosk.files.figures.write_text", refuse)
        first.count("visits", 10)
        WRITER.wait()
        live = LiveReport(first)
        WRITER.wait()
        assert "in use" in first.trouble and live.so_far.summary(DAY).visits == 2
    first.count("visits", 10)
    assert reported(capsys, path)[0]["total"]["visits_by_hour"] == {"9": 1, "10": 2} and not first.trouble
