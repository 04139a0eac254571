"""The play screen's rectangles, for every family and number of seats, in windows of every shape."""

from itertools import combinations

import pytest

from game.boards.chips import chip_rects
from game.boards.frame import BoardFrame
from game.boards.sliding.kairai_view import KairaiView
from game.boards.sliding.view import SwipeView
from game.boards.tiles.view import TileView
from game.boards.zbg.view import ZbgView
from game.engines.grid import Grid
from game.shell.layout import inset, stage_for
from game.table.places import Wants, places_for

TABLES = [(SwipeView, 2), (KairaiView, 2), (TileView, 2), (TileView, 3), (TileView, 4), (ZbgView, 2)]
WANTS = [Wants(), Wants(tag=True), Wants(result=True), Wants(tools=False, banner=True, invitation=True)]
PROMISED = [(1920, 1080), (1280, 800), (1024, 768), (1080, 1920), (2560, 1080), (683, 740)]
BETWEEN = [size for long in range(1000, 3000, 130) for size in ((long, 1000), (1000, long))]
STAGES = {stage_for(size, text) for size in PROMISED + BETWEEN for text in ("normal", "large", "huge")}


def places_of(view, seats, stage, wants):
    return places_for(stage, view.art, view.tray_shape, list(range(seats)), wants)


def field_of(view, places):
    return BoardFrame(Grid(5, 7 if view is ZbgView else 5), view.art, places.board).field


def faults(view, seats, stage, wants):
    places = places_of(view, seats, stage, wants)
    rooms = {"message": places.message, "banner": places.banner, "invitation": places.invitation, "tag": places.tag}
    rooms |= {f"tools {number}": rect for number, rect in enumerate(places.tools)}
    rooms |= {f"seat {seat}": place.panel for seat, place in places.seats.items()}
    rooms = {name: rect for name, rect in rooms.items() if rect is not None}
    for name, rect in (rooms | {"the squares": field_of(view, places)}).items():
        if not stage.safe.inflate(2, 2).contains(rect):
            yield f"{name} leaves the safe area"
    for (first, a), (second, b) in combinations((rooms | {"the board": places.board}).items(), 2):
        if inset(a, 0.5).colliderect(b):
            yield f"{first} overlaps {second}"
    for place in places.seats.values():
        if any(min(slot.size) < 62 or not place.panel.contains(slot) for slot in place.tray.slots):
            yield "a slot is too small to touch"
    most_chips = {ZbgView: 4, KairaiView: 2}.get(view, 0) * (wants.tools and not wants.result)
    if not all(places.message.inflate(1, 1).contains(chip) for chip in chip_rects(places.message, most_chips)):
        yield "the chips leave the message area"
    if places.message.width < 530 or places.message.height < (180 if wants == Wants() else 100):
        yield f"the message area is only {places.message.size}"


@pytest.mark.parametrize(("view", "seats"), TABLES)
def test_everything_has_a_room_of_its_own(view, seats):
    cases = [(stage, wants) for stage in STAGES for wants in WANTS if seats == 2 or not (wants.banner or wants.tag)]
    assert not [(*case, fault) for case in cases for fault in faults(view, seats, *case)]


@pytest.mark.parametrize(("view", "seats"), TABLES)
def test_the_squares_take_their_share_of_the_window(view, seats):
    for stage in [*map(stage_for, PROMISED), stage_for((1920, 1080), "huge")]:
        share = max(field_of(view, places_of(view, seats, stage, Wants())).size) / min(stage.width, stage.height)
        assert share >= stage.pick(0.75, 0.65, 0.75), stage


@pytest.mark.parametrize(("view", "seats"), TABLES)
def test_the_board_stays_put_whatever_comes_beside_it(view, seats):
    for stage in STAGES:
        first, *others = (places_of(view, seats, stage, wants).board for wants in WANTS)
        assert all(board == first for board in others), stage
