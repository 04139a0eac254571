"""The system's clipboard, which any other program may have filled with anything."""

import pygame

from game.words import _


class ClipboardError(Exception):
    """Its message is for the player."""


def copy_text(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        raise ClipboardError(_("The clipboard cannot be used.")) from None


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError:
        raise ClipboardError(_("The copied text cannot be pasted, because it is not in UTF-8.")) from None
    except pygame.error:
        raise ClipboardError(_("The clipboard cannot be used.")) from None
