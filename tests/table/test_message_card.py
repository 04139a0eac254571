"""The card that holds the table's message."""

import pygame
import pytest

from game.shell.canvas import Canvas
from game.table.message import TUTOR
from game.table.message_card import PAPER, MessageCard, draw_message_card, speaker_picture


@pytest.mark.parametrize("pictures", [1, 2])
def test_words_beside_pictures_keep_clear_of_the_cards_edge(driver, pictures):
    card = MessageCard("i " * 60, PAPER, pictures=(speaker_picture(TUTOR, "", None),) * pictures)
    devices, margins = driver.app.devices, []
    for width in range(700, 720, 5):
        canvas, room = Canvas(pygame.Surface((1920, 1080))), pygame.FRect(0, 0, width, 900)
        draw_message_card(canvas, room, card, devices, (), devices.last, page=0)
        margins += [room.right - writing.rect.right for writing in canvas.written]
    assert 25 <= min(margins) < 30
