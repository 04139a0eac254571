"""A frame repainted in parts is the frame painted whole."""

import pygame
import pytest

from game.shell import images
from game.shell.canvas import Canvas
from game.shell.repainter import Repainter
from tests.drivers.tours.play import begin_busy_game


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def square(colour, side=10):
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    image.fill(colour)
    return image


@pytest.mark.parametrize("game", ["kairai", "tic-tac-void", "zbg"])
def test_play_looks_as_if_every_frame_were_painted_whole(driver, game):
    begin_busy_game(driver, game)
    app, scene, screen = driver.app, driver.play_scene, driver.app.window.canvas.surface
    app.draw()
    app.skip_transition()
    seen = set()
    for frame in range(40):
        if frame % 20 == 0 and scene.match.legal:
            driver.play(scene.match.legal[0])
        driver.point((60 * frame, 25 * frame))
        driver.step(2)
        app.draw()
        in_parts = pixels(screen)
        if frame % 4 == 3:
            app.window.canvas.forget()
            app.draw()
            assert pixels(screen) == in_parts
        seen.add(in_parts)
    assert len(seen) > 10


def test_only_what_changed_is_repainted():
    screen, repainter, back, dot = pygame.Surface((40, 40)), Repainter(), square("blue", 40), square("red")
    repainter.show([(back, (0, 0)), (dot, (0, 0))], screen)
    screen.set_at((39, 39), "green")
    repainter.show([(back, (0, 0)), (dot, (12, 0))], screen)
    assert [screen.get_at(at) for at in ((0, 0), (12, 0), (39, 39))] == list(
        map(pygame.Color, ("blue", "red", "green"))
    )


def test_the_same_pictures_in_another_order_are_repainted():
    screen, repainter = pygame.Surface((10, 10)), Repainter()
    back, red, white = ((square(colour), (0, 0)) for colour in ("blue", "red", "white"))
    repainter.show([back, red, white], screen)
    repainter.show([back, white, red], screen)
    assert screen.get_at((5, 5)) == pygame.Color("red")


@pytest.mark.parametrize("event", [pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED])
def test_a_window_that_lost_its_picture_gets_it_back(driver, event):
    screen = driver.app.window.canvas.surface
    driver.app.draw()
    before = pixels(screen)
    screen.fill("black")
    pygame.event.post(pygame.Event(event))
    driver.app.read_input()
    driver.app.draw()
    assert pixels(screen) == before


def test_drawing_on_the_surface_itself_lands_between_its_neighbours(driver):
    canvas = Canvas(pygame.Surface((192, 108)))
    for colour in ("red", "green"):
        with canvas.frame():
            canvas.layer("blue", lambda canvas: canvas.surface.fill("blue"))
            canvas.surface.fill(colour, (0, 0, 192, 54))
            canvas.disc((960, 270), 100, "white")
    assert [canvas.surface.get_at((96, y)) for y in (2, 27, 100)] == list(map(pygame.Color, ("green", "white", "blue")))


@pytest.mark.parametrize("look", [(20, "#FF0000", "#0000FF", "#00FF00", 5), (28, "", "", "#FFFFFF", 4)])
@pytest.mark.parametrize("width", [400, 1501], ids=["whole", "in strips"])
def test_a_stretched_box_is_the_box_drawn_whole(driver, look, width):
    whole, stretched = pygame.Surface((1920, 1080)), pygame.Surface((1920, 1080))
    whole.blit(images.draw_svg(images.box_drawing(width, 120, *look), width + 2, 122, 1), (99, 99))
    radius, fill, shade, border, thickness = look
    rect = pygame.FRect(100, 100, width, 120)
    Canvas(stretched).box(rect, fill, radius=radius, shade=shade, border=border, thickness=thickness)
    assert abs(pygame.surfarray.array3d(stretched).astype(int) - pygame.surfarray.array3d(whole)).max() <= 8


def test_a_shadow_in_strips_has_no_seams_and_two_like_ends(driver):
    canvas = Canvas(pygame.Surface((1920, 1080)))
    canvas.shadow(pygame.FRect(200, 100, 1520, 300), colour="#FFFFFF")
    row = pygame.surfarray.array_red(canvas.surface)[:, 250].astype(int)
    assert len(set(row[260:1660])) == 1 and row[960] > 100 and row[170] == 0
    assert abs(row - row[::-1]).max() <= 20
