"""All of a set's pages, as a PDF or as small pictures. The set-up is given as text, so that each can be a job."""

import io
from collections.abc import Iterator
from itertools import chain

import pygame

from game.engines.zbg.rules import Zbg
from game.features.workshop.export_files import MARK
from game.features.workshop.offscreen import image_of
from game.features.workshop.sheets.board_pages import board_pages
from game.features.workshop.sheets.card_pages import card_pages
from game.features.workshop.sheets.page import Page, Paper
from game.features.workshop.sheets.piece_pages import piece_pages
from game.features.workshop.sheets.rule_pages import rule_pages
from game.storage.set_ups import SetUp, read_set_up
from game.words import set_language
from game.words.games import game_name

DOTS_PER_INCH = 300
_PREVIEW_DOTS_PER_INCH = 110
_USUAL_PAGES = 5


def pages_of(set_up: SetUp, paper: Paper) -> Iterator[Page]:
    """One at a time, since each is large."""
    game = set_up.game
    cards = card_pages(game, paper) if isinstance(game, Zbg) else ()
    to_cut = ((page, True) for page in chain(board_pages(set_up, paper), piece_pages(game, paper), cards))
    to_read = ((page, False) for page in rule_pages(game, paper))
    for number, (page, to_scale) in enumerate(chain(to_cut, to_read), 1):
        page.finish(number, to_scale)
        yield page


def pdf_of(text: str, paper: tuple[float, float], language: str) -> Iterator[float | bytes]:
    """Yields roughly how far it has got, from 0 to 1, and then the file's bytes."""
    set_language(language)
    set_up = read_set_up(text)
    file = io.BytesIO()
    for done, page in enumerate(pages_of(set_up, Paper(*paper, DOTS_PER_INCH))):
        details = {"title": game_name(set_up.game.id), "creator": MARK}
        image = image_of(page.canvas.surface)
        image.save(file, "PDF", append=done > 0, resolution=DOTS_PER_INCH, quality=90, subsampling=0, **details)
        yield (done + 1) / max(_USUAL_PAGES, done + 2)
    yield file.getvalue()


def previews_of(text: str, paper: tuple[float, float], language: str) -> Iterator[tuple[bytes, tuple[int, int]]]:
    """Each page's RGB pixels and size."""
    set_language(language)
    for page in pages_of(read_set_up(text), Paper(*paper, _PREVIEW_DOTS_PER_INCH)):
        yield pygame.image.tobytes(page.canvas.surface, "RGB"), page.canvas.size
