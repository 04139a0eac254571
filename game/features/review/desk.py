"""Where everything goes in review. The board is as large as in play, and a desk has what it and the seats leave."""

import math
from dataclasses import dataclass

from pygame import FRect
from pygame.math import clamp

from game.boards.frame import BoardArt
from game.boards.move_list import LEAST_HEIGHT
from game.boards.trays import Tray, TrayShape
from game.shell import layout
from game.shell.layout import CONTROL, TOUCH, Share, Stage
from game.table.places import Wants, places_for
from game.table.seat_place import NARROW, SeatPlace, least_panel_height, seat_place

SPACE = 10
_NAMEPLATE = (260, 72)
_TWO_COLUMNS = 900
_LEAST_DESK, _LEAST_WIDE_DESK, _LEAST_DESK_FOR_A_MOVE = 610, 340, 380
_LEAST_CARD = 140


@dataclass(frozen=True)
class Places:
    board: FRect
    seats: dict[int, SeatPlace]
    desk: FRect
    strip: FRect | None = None
    """Beneath a board that is not as high as the desk beside it."""


def review_places(stage: Stage, art: BoardArt, tray: TrayShape, order: list[int], mover: int | None) -> Places:
    """Where there is no room for every seat's holdings, only a `mover` who is choosing a move has theirs."""
    play = places_for(stage, art, tray, order, Wants(result=True))
    panels = [place.panel for place in play.seats.values()]
    if stage.tall:
        return _stacked(stage.safe, play.board, tray, order, mover)
    if abs(panels[0].left - play.message.left) > 1 or play.message.top >= play.board.bottom > play.message.left:
        return Places(play.board, play.seats, play.message)
    seats, desk = _seats_above(play.message.unionall(panels), tray, order, mover)
    strip = FRect(play.board.bottomleft, (play.board.width, stage.safe.height)).move(0, SPACE).clip(stage.safe)
    return Places(play.board, seats, desk, strip if strip.height >= TOUCH else None)


def _stacked(safe: FRect, board: FRect, tray: TrayShape, order: list[int], mover: int | None) -> Places:
    """The seats, the board and the desk. Holdings that need more room go beneath, so that the board stays put."""
    seats, rest = _seats_above(layout.cut_bottom(safe, board.height, SPACE)[1], tray, order, None)
    board, desk = FRect((board.left, rest.top), board.size), rest.move(0, board.height + SPACE)
    if mover is None or seats[mover].tray.slots:
        return Places(board, seats, desk)
    below, desk = _seats_above(desk, tray, [mover], mover)
    return Places(board, seats | below, desk)


def _block(area: FRect, count: int, across: int, height: float) -> tuple[list[FRect], FRect]:
    block, rest = layout.cut_top(area, layout.stack_height(math.ceil(count / across), height, SPACE), SPACE + 2)
    return layout.grid(block, count, across, SPACE), rest


def _seats_above(
    area: FRect, tray: TrayShape, order: list[int], mover: int | None
) -> tuple[dict[int, SeatPlace], FRect]:
    """And the rest of the area."""
    least_width = max(NARROW, tray.slots * (tray.least[0] + 8))
    blocks = [
        _block(area, len(order), across, least_panel_height((area.width + SPACE) / across - SPACE, tray))
        for across in range(1, min(len(order), layout.how_many(area.width, least_width, SPACE)) + 1)
    ]
    panels, desk = max(blocks, key=lambda block: block[1].height)
    least_desk = _LEAST_WIDE_DESK if area.width >= _TWO_COLUMNS else _LEAST_DESK
    if desk.height >= (least_desk if mover is None else min(least_desk, _LEAST_DESK_FOR_A_MOVE)):
        return {seat: seat_place(panel, tray) for seat, panel in zip(order, panels, strict=True)}, desk
    if mover is not None:
        (panel,), desk = _block(area, 1, 1, least_panel_height(area.width, tray))
        return {mover: seat_place(panel, tray)}, desk
    fit = layout.how_many(area.width, _NAMEPLATE[0], SPACE)
    panels, desk = _block(area, len(order), len(order) if fit >= len(order) else 2, _NAMEPLATE[1])
    return {seat: SeatPlace(panel, panel, panel, Tray()) for seat, panel in zip(order, panels, strict=True)}, desk


@dataclass(frozen=True)
class Desk:
    moves: FRect | None
    best: list[FRect]
    """For each of the coach's best moves, if they are wanted."""
    card: FRect
    actions: FRect
    bar: FRect
    timeline: FRect | None
    """None where it has to stand among the bar's buttons."""


def desk_in(places: Places, coached: bool, best: int) -> Desk:
    rest, two_columns = places.desk, places.desk.width >= _TWO_COLUMNS
    control = CONTROL - 4 if rest.height >= (400 if two_columns else 660) else TOUCH
    bar, rest = layout.cut_bottom(rest, control, SPACE + 4)
    timeline = places.strip and layout.at_most(places.strip, height=130)
    if not timeline and places.desk.height >= 480:
        timeline, rest = layout.cut_bottom(rest, clamp(0.13 * places.desk.height, TOUCH, 110), SPACE)
    stacked = layout.stack_height(best, TOUCH, SPACE)
    if two_columns:
        left, moves = layout.columns(rest, Share(), Share(), gap=SPACE + 2)
        if rest.height >= 240:
            actions, card = layout.cut_bottom(left, control, SPACE)
        else:
            card, (actions, moves) = left, layout.cut_bottom(moves, control, SPACE)
    else:
        height = clamp(0.46 * (rest.height - control), _LEAST_CARD, 250 if coached else 160)
        if best and (spare := rest.height - control - stacked - 2 * SPACE - 1) >= _LEAST_CARD:
            height = min(height, spare)
        moves, card, actions = layout.rows(rest, Share(), height, control, gap=SPACE)
    if not best:
        return Desk(moves, [], card, actions, bar, timeline)
    if moves.height < stacked:
        side_by_side = layout.columns(moves.inflate(0, -4), *[Share()] * best, gap=SPACE)
        return Desk(None, side_by_side, card, actions, bar, timeline)
    if moves.height < stacked + SPACE + LEAST_HEIGHT:
        return Desk(None, layout.rows(moves, *[Share()] * best, gap=SPACE), card, actions, bar, timeline)
    lines, moves = layout.cut_bottom(moves, stacked, SPACE)
    return Desk(moves, layout.rows(lines, *[TOUCH] * best, gap=SPACE), card, actions, bar, timeline)


def desk_for_a_move(places: Places) -> tuple[FRect, FRect]:
    """A row for buttons, and above it the message area that the play screen has."""
    return layout.cut_bottom(places.desk, CONTROL - 4 if places.desk.height >= 500 else TOUCH, SPACE + 4)
