"""`picture` and `sheets`: what is in the files, and where they may be written."""

import io
import subprocess
import sys
from collections import Counter
from itertools import pairwise

import pygame
import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat, PdfParser

from game.cli import main
from game.engines.events import Piece
from game.engines.tiles import KINDS, TileGame
from game.features.workshop.export_commands import PAPERS
from game.features.workshop.offscreen import blank_canvas, image_of
from game.features.workshop.sheets import piece_pages
from game.features.workshop.sheets.board_pages import square_size
from game.features.workshop.sheets.booklet import pages_of
from game.features.workshop.sheets.page import Paper
from game.features.workshop.sheets.rule_pages import rule_pages
from game.features.workshop.show import pictures
from game.features.workshop.show.showing import Showing, showing_of_text
from game.storage.games import game_with_roster, load_game, roster_from
from game.storage.records import read_record
from game.storage.set_ups import SetUp
from game.words import _, set_language
from game.words.games import words_of
from tests.drivers.places import ROOT
from tests.storage.test_creations import ONE_SQUAD

RECORD = """
game = "kairai"
seats = ["human", "cpu3"]
names = ["Momoko", ""]
moves = "c1c4 b5a4"
notes = [{after = 1, comment = "Straight up!", arrows = "a1e5"}]
"""
SMALL = (320, 180)
ROUGH = Paper(*PAPERS["letter"], 40)


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_NO_SIGNAL_HANDLERS", "1")
    monkeypatch.setattr(pictures, "PNG_SIZE", SMALL)
    monkeypatch.setattr(pictures, "GIF_SIZE", SMALL)
    yield
    pygame.display.quit()


@pytest.fixture
def record(tmp_path):
    (path := tmp_path / "game.toml").write_text(RECORD, "utf-8")
    return str(path)


def words_on(canvas):
    return " ".join(writing.text for writing in canvas.written)


def shot(showing, turn):
    camera = pictures.Camera(showing, SMALL)
    camera.go_to(turn)
    return camera.shot(), words_on(camera.canvas)


def distance(first, second):
    """The mean difference of their pixels."""
    return sum(ImageStat.Stat(ImageChops.difference(first.convert("RGB"), second.convert("RGB"))).mean) / 3


def test_a_png_is_of_the_turn_asked_for_with_its_comment_and_arrows(record, tmp_path):
    out = tmp_path / "out.png"
    assert main(["picture", record, str(out), "--turn", "1"]) == 0
    expected, words = shot(Showing.of(read_record(RECORD)), 1)
    assert distance(Image.open(io.BytesIO(out.read_bytes())), expected) == 0
    assert "turn 1: c1c4" in words and "Straight up!" in words
    assert distance(expected, shot(Showing.of(read_record(RECORD.replace("a1e5", ""))), 1)[0]) > 0


def test_names_are_left_out_unless_they_are_asked_for():
    hidden = showing_of_text(RECORD)
    assert "Momoko" not in hidden.text and "Player 1" in shot(hidden, 2)[1]
    assert "Momoko" in shot(showing_of_text(RECORD, names=True), 2)[1]


def test_a_gif_slides_between_its_positions_and_leaves_no_smear(record, tmp_path):
    out = tmp_path / "out.GIF"
    assert main(["picture", record, str(out)]) == 0
    gif = Image.open(io.BytesIO(out.read_bytes()))
    frames = [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]
    rests = [frame for frame, duration in frames if duration > 100]
    stills = [shot(showing_of_text(RECORD), turn)[0] for turn in range(3)]
    assert len(rests) == 3 and len({frame.tobytes() for frame, _duration in frames}) > 12
    for rest, still in zip(rests, stills, strict=True):
        assert ImageChops.difference(rest, still).convert("L").getextrema()[1] < 70


def test_a_puzzles_gif_is_its_solution():
    puzzle = 'game = "swipe"\ngoal = "win in 2"\nstart = "2s2l.2s2s/1s..1s./...../.2s.../.1s1l.1s"'
    showing = showing_of_text(puzzle, solved=True)
    assert (showing.record().match.turns, showing.record().match.outcome.winners) == (3, (0,))
    assert "Win in 2 moves." in shot(showing, 0)[1]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["out.png", "--turn", "3"], "Use 0 to 2"),
        (["out.png", "--turn", "-1"], "Use 0 to 2"),
        (["out.gif", "--turn", "1"], "is for a .png"),
        (["photo.png"], "will not be replaced"),
    ],
)
def test_a_mistake_is_told_and_writes_nothing(record, tmp_path, monkeypatch, capsys, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (2, 2)).save("photo.png")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["picture", record, *arguments]) == 1
    assert complaint in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("name", ["out.png", "out.gif"])
def test_an_earlier_export_of_its_kind_is_replaced(record, tmp_path, name):
    assert main(["picture", record, str(tmp_path / name)]) == 0
    first = (tmp_path / name).read_bytes()
    assert main(["picture", record, str(tmp_path / name), "--flip"]) == 0
    assert (tmp_path / name).read_bytes() != first


def test_the_pdf_has_its_paper_at_300_dpi_and_replaces_only_its_own_kind(tmp_path, monkeypatch):
    out = tmp_path / "set.pdf"
    assert main(["sheets", "swipe", str(out), "--paper", "Letter"]) == 0
    with PdfParser.PdfParser(buf=out.read_bytes()) as pdf:
        pages = [pdf.read_indirect(page) for page in pdf.pages]
        image = pdf.read_indirect(pages[-1].Resources.XObject.image).dictionary
        assert [page.MediaBox for page in pages] == [[0, 0, 612, 792]] * 3
        assert (image.Width, image.Height) == (2550, 3300)
    monkeypatch.setattr("game.features.workshop.sheets.booklet.DOTS_PER_INCH", 20)
    assert main(["sheets", "void", str(out)]) == 0
    Image.new("RGB", (2, 2)).save(out)
    assert main(["sheets", "void", str(out)]) == 1


def pieces_in_the_rules(game):
    start = game.start()
    pieces = Counter((piece.seat, piece.kind) for stack in game.layout(start).values() for piece in stack)
    for seat in range(game.seats):
        if isinstance(game, TileGame):
            pieces += Counter({(seat, kind): count for kind, count in zip(KINDS, game.hand(start, seat), strict=True)})
        elif game.id == "zbg":
            pieces += Counter((seat, head) for head in game.heads_left(start, seat))
    return pieces


@pytest.mark.parametrize(
    ("game_id", "options", "count"),
    [
        ("swipe", {}, 10),
        ("kairai", {"charges": "1"}, 10),
        ("void", {"stock": "6,6,0", "players": "3"}, 36),
        ("avoid", {"stock": "9", "players": "4", "size": "4"}, 108),
        ("tic-tac-void", {"size": "9"}, 24),
        ("four-in-a-row-void", {"stock": "0,0,1"}, 2),
        ("zbg", {"black": "four-kings"}, 22),
    ],
)
def test_the_pages_hold_every_piece_that_the_engine_needs(monkeypatch, game_id, options, count):
    game = load_game(game_id, options)
    faces = []
    draw_face = piece_pages.draw_face

    def note(canvas, face, game, piece):
        faces.append((canvas, face, piece))
        draw_face(canvas, face, game, piece)

    monkeypatch.setattr(piece_pages, "draw_face", note)
    pages = list(piece_pages.piece_pages(game, ROUGH))
    fronts = faces[:: 2 if game_id == "zbg" else 1]
    assert len(fronts) == count
    assert Counter((piece.seat, piece.kind) for _canvas, _face, piece in fronts) == pieces_in_the_rules(game)
    for page in pages:
        places = [face.inflate(-1, -1) for canvas, face, _piece in faces if canvas is page.canvas]
        assert all(page.body.contains(place) and len(place.collidelistall(places)) == 1 for place in places)
    assert 17 <= piece_pages.piece_size(game, ROUGH) < square_size(game, ROUGH)
    if game_id == "zbg":
        backs = [(front[2], back[2]) for front, back in zip(fronts, faces[1::2], strict=True)]
        assert sum(front.seat != back.seat for front, back in backs) == 16


@pytest.mark.parametrize(
    ("game_id", "options", "kind"), [("swipe", {}, "soldier"), ("void", {"players": "4"}, "single")]
)
def test_the_sides_edges_differ_in_black_and_white(game_id, options, kind):
    game = load_game(game_id, options)
    edges = []
    for seat in range(game.seats):
        canvas = blank_canvas((200, 200))
        canvas.surface.fill("white")
        piece_pages.draw_face(canvas, canvas.stage.whole, game, Piece(seat, kind, 0))
        strip = image_of(canvas.surface).crop((30, 0, 170, 19)).convert("L").point(lambda grey: 255 * (grey < 128))
        edges.append(ImageStat.Stat(strip).mean[0] / 255)
    edges.sort()
    assert all(darker - lighter > 0.04 for lighter, darker in pairwise(edges))


def test_no_edge_spills_over_its_piece_at_any_size():
    for size in range(15, 28):
        canvas = Paper(size, size, 300).canvas()
        for hue in range(4):
            piece_pages._draw_edge(canvas, canvas.stage.whole, hue)
        side = canvas.size[0]
        middle = image_of(canvas.surface).crop((side // 8, side // 8, side * 7 // 8, side * 7 // 8))
        assert middle.convert("L").getextrema() == (255, 255)


def test_every_page_is_light_on_ink_and_inside_a_home_printers_margins():
    game = game_with_roster("zbg", {"white": "four-kings"}, roster_from(ONE_SQUAD))
    pages = list(pages_of(SetUp(game), paper := Paper(*PAPERS["letter"], 100)))
    for page in pages:
        grey = image_of(page.canvas.surface).convert("L")
        left, top, right, bottom = (edge * 25.4 / paper.dots_per_inch for edge in ImageChops.invert(grey).getbbox())
        assert min(left, top, paper.width - right, paper.height - bottom) >= 6.4
        assert ImageStat.Stat(grey).mean[0] > 0.8 * 255
    (cards,) = [words for page in pages if "the cards" in (words := words_on(page.canvas))]
    assert cards.count("Mole") == 4 and "Saucer head" in cards
    assert cards.count("Stand-in") == 6


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game_id", ["kairai", "zbg"])
def test_the_rules_are_whole_on_a_page_or_two_with_the_authors_credit(game_id, language):
    set_language(language)
    pages = list(rule_pages(load_game(game_id), ROUGH))
    written = [writing for page in pages for writing in page.canvas.written]
    printed = "".join("".join(writing.text for writing in written).split())
    book = words_of(game_id)
    for words in filter(
        None, [book.credits[0].text, *(text for page in book.pages for text in (page.rules, page.rulings))]
    ):
        assert "".join(_(words).split()) in printed
    assert len(pages) <= 2 and not any(writing.cut or writing.rect.bottom > pages[0].body.bottom for writing in written)


@pytest.mark.slow
def test_neither_the_title_nor_the_workshop_loads_pillow_and_no_command_list_loads_pygame():
    script = (
        "import sys; from game.cli import _parser; _parser(); assert 'pygame' not in sys.modules\n"
        "import game.launch, game.features.workshop.hub, game.features.workshop.pasting\n"
        "assert 'PIL' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
