"""The work that draws. Pillow is loaded only when some of it runs, and so never in the window's own process."""

from collections.abc import Iterator

from game.features.workshop.show.showing import Showing, showing_of_text
from game.words import set_language


def png(showing: Showing, turn: int | None) -> Iterator[float | bytes]:
    from game.features.workshop.show.pictures import png_of

    return png_of(showing, turn)


def gif(showing: Showing) -> Iterator[float | bytes]:
    from game.features.workshop.show.pictures import gif_of

    return gif_of(showing)


def solution_gif(puzzle: str, language: str) -> Iterator[float | bytes]:
    set_language(language)
    return gif(showing_of_text(puzzle, solved=True))


def pdf(set_up: str, paper: tuple[float, float], language: str) -> Iterator[float | bytes]:
    from game.features.workshop.sheets.booklet import pdf_of

    return pdf_of(set_up, paper, language)


def previews(set_up: str, paper: tuple[float, float], language: str) -> Iterator[tuple[bytes, tuple[int, int]]]:
    from game.features.workshop.sheets.booklet import previews_of

    return previews_of(set_up, paper, language)
