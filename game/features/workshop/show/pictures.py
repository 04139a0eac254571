"""A PNG of a position and a GIF of a game. Each yields how far it has got, from 0 to 1, and then the file's bytes."""

import io
from collections.abc import Iterator
from dataclasses import replace

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from game.boards.feedback import ReadersFeedback
from game.core.marks import sketched
from game.core.move_tree import Annotation
from game.core.people import nameplates
from game.features.workshop.export_files import MARK
from game.features.workshop.offscreen import blank_canvas, image_of
from game.features.workshop.show.gif import GifWriter
from game.features.workshop.show.showing import Showing
from game.shell import layout, theme
from game.shell.canvas import text_height
from game.storage.seats import players_of
from game.table.places import Wants
from game.table.result_card import headline
from game.table.tabletop import Tabletop
from game.ui.widgets.panels import draw_paper
from game.words import _, set_language
from game.words.games import game_name
from game.words.reasons import ending_text

PNG_SIZE = (1600, 900)
GIF_SIZE = (960, 540)
_FRAME_MILLISECONDS = 40
_REST_MILLISECONDS = 700
_FIRST_REST_MILLISECONDS = 1500
_LAST_REST_MILLISECONDS = 3500
_MILLISECONDS_A_LETTER = 50
_ACCENTS = (theme.GREEN, theme.RIGHT, theme.RED, theme.WHITE, theme.WINE, *theme.SEAT_GLOWS, *theme.SEAT_COLOURS)
"""They cover too little of a picture to earn a place in its palette."""
_CAPTION_SIZES = range(theme.MEDIUM, 11, -2)


class _Performance(ReadersFeedback):
    """Silent, with coordinates, at the usual pace."""

    pace = 1
    calm = True
    high_contrast = False

    def __init__(self) -> None: ...

    def sound(self, name: str, loudness: float = 1) -> None: ...

    def impact(self, strength: float) -> None: ...


class Camera:
    """A table that nobody sits at, on a canvas of its own."""

    def __init__(self, showing: Showing, size: tuple[int, int]) -> None:
        set_language(showing.language)
        record = showing.record()
        self.match = record.match
        self.canvas = blank_canvas(size, "huge")
        self._task = showing.task
        self._notes = {note.after: note for note in record.notes if not note.moves}
        plates = nameplates(players_of(record.seats))
        if showing.task:
            plates = [replace(plate, colour=None) for plate in plates]
        self.tabletop = Tabletop(self.match, plates, _Performance(), self.canvas.stage, Wants(tools=False))
        self.view = self.tabletop.view
        if showing.flipped not in (None, self.view.frame.flipped):
            self.tabletop.flip()

    @property
    def note(self) -> Annotation:
        turn = self.tabletop.match.turns
        return self._notes.get(turn, Annotation(turn))

    def go_to(self, turn: int, performed: bool = False) -> None:
        self.tabletop.match = self.match if turn == self.match.turns else self.match.until(turn)
        (self.view.perform if performed else self.view.show)(self.tabletop.match)

    def caption(self) -> tuple[str, str]:
        """A heading, and the words beneath it."""
        position = self.tabletop.match
        heading = game_name(position.game.id)
        if position.turns:
            move = position.game.write_move(position.moves[-1])
            heading = _("{game}, turn {turn}: {move}").format(game=heading, turn=position.turns, move=move)
        words = [self._task, self.note.comment]
        if (outcome := position.outcome) and not self.view.busy:
            words += [headline(outcome, self.tabletop.plates), ending_text(outcome.ending, position.game.id)]
        return heading, "\n".join(filter(None, words))

    def _draw_caption(self) -> None:
        """In the largest type in which all of it fits."""
        heading, words = self.caption()
        room = layout.inset(self.tabletop.places.message, layout.GAP, layout.TIGHT + 4)
        for size in _CAPTION_SIZES:
            heights = [text_height(text, size, room.width) for text in (heading, words)]
            if sum(heights) <= room.height:
                break
        above, below = layout.rows(room, *heights, gap=0)
        draw_paper(self.canvas, layout.inset(above.union(below), -layout.GAP, -layout.TIGHT - 4))
        self.canvas.paragraph(heading, above, size, theme.WINE)
        self.canvas.paragraph(words, below, size, own=True)

    def shot(self) -> Image.Image:
        outcome = self.tabletop.match.outcome
        if not self.view.busy:
            self.view.marks = sketched(self.note.arrows)
            self.view.winners = outcome.winners if outcome else ()
        self.canvas.written.clear()
        with self.canvas.frame():
            self.tabletop.draw(self.canvas)
            self._draw_caption()
        return image_of(self.canvas.surface)


def png_of(showing: Showing, turn: int | None = None) -> Iterator[float | bytes]:
    """After so many turns, or else the last position."""
    camera = Camera(showing, PNG_SIZE)
    camera.go_to(camera.match.turns if turn is None else turn)
    details = PngInfo()
    details.add_text("Software", MARK)
    file = io.BytesIO()
    camera.shot().save(file, "PNG", pnginfo=details)
    yield file.getvalue()


def _rest(camera: Camera, turn: int) -> int:
    """Long enough to take the position in, and to read what is said of it."""
    if turn == camera.match.turns:
        rest = _LAST_REST_MILLISECONDS
    elif turn == 0 or camera.note.arrows:
        rest = _FIRST_REST_MILLISECONDS
    else:
        rest = _REST_MILLISECONDS
    return rest + _MILLISECONDS_A_LETTER * len(camera.note.comment)


def gif_of(showing: Showing) -> Iterator[float | bytes]:
    camera = Camera(showing, GIF_SIZE)
    turns = camera.match.turns
    samples = []
    for turn in sorted({0, turns // 2, min(turns, turns // 2 + 1), turns}):
        camera.go_to(turn)
        samples.append(camera.shot())
    gif = GifWriter(samples, _ACCENTS, MARK)
    for turn in range(turns + 1):
        camera.go_to(turn, performed=turn > 0)
        while True:
            camera.view.update(_FRAME_MILLISECONDS / 1000)
            camera.view.clock = 0  # What only idles would cost a frame's worth of bytes each time.
            if not camera.view.busy:
                break
            gif.add(camera.shot(), _FRAME_MILLISECONDS)
        gif.add(camera.shot(), _rest(camera, turn))
        yield (turn + 1) / (turns + 1)
    yield gif.finished()
