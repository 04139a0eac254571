"""Where everything goes at the table. The board comes first, and the rest share what it leaves."""

from dataclasses import dataclass, replace

from pygame import FRect
from pygame.math import clamp

from game.boards.frame import BoardArt
from game.boards.trays import TrayShape
from game.shell import layout
from game.shell.layout import Share, Stage
from game.table.seat_place import SeatPlace, least_panel_height, panel_height, seat_place
from game.table.seat_rows import SPACE, seats_above

TOOLS_HEIGHT = 96
_GAP = 14
_SIDEBAR = (536, 980)
"""The least and the most that is of use beside a board."""
_FLANK = 600
"""With this much on both sides, the board stands in the middle."""
_GUTTER = 130
_TOOL_BLOCK = 372
_LEAST_MESSAGE = 196
_BEST_MESSAGE = 280
_ROOMY_MESSAGE = 360
_RIM = 0.035
"""How far a board's rim, which nobody needs to see, may stand outside the safe area; a share of the shorter side."""


@dataclass(frozen=True)
class Wants:
    """What a screen needs room for, besides the board, the seats and a message."""

    tools: bool = True
    result: bool = False
    """The message area takes the tools' room, and all that the seats can spare."""
    desk: bool = False
    """The seats make all the room that they can. Without tools, the message area is then the host's own."""
    mover: int | None = None
    """At a desk: a seat whose holdings must be shown."""
    brief: bool = False
    """At a desk: of an army's holdings, only its lives and the like."""
    banner: bool = False
    invitation: bool = False
    tag: bool = False

    @property
    def has_message(self) -> bool:
        """Whether the table itself fills the message area."""
        return not self.result and (self.tools or not self.desk)


@dataclass(frozen=True)
class Places:
    board: FRect
    seats: dict[int, SeatPlace]
    message: FRect
    """For guidance, a piece's rule, a lesson's speech, the action chips, a notice, and the result."""
    tools: tuple[FRect, ...] = ()
    """One place for them all, or one for each of their two groups."""
    banner: FRect | None = None
    invitation: FRect | None = None
    tag: FRect | None = None
    """The kiosk's. Its tag tells the time that is left."""
    strip: FRect | None = None
    """Beneath a board that is not as high as the desk beside it."""


def places_for(stage: Stage, art: BoardArt, tray: TrayShape, order: list[int], wants: Wants) -> Places:
    """`order` is the seats from the top down. Nothing but the stage and the art decides where the board is."""
    if wants.desk:
        return _with_a_desk(stage, places_for(stage, art, tray, order, Wants(result=True)), tray, order, wants)
    plan = _Plan(stage, art, tray, order, replace(wants, tools=wants.tools and not wants.result))
    if stage.tall:
        places = plan.stacked()
    elif not stage.wide and stage.safe.width - plan.least_board * art.aspect - _GAP < plan.sidebar(8):
        places = plan.cornered()
    else:
        places = plan.side_by_side()
    message = places.message
    banner = None
    invitation = None
    tag = None
    roomy = stage.tall and message.height >= _ROOMY_MESSAGE
    if wants.invitation:
        invitation, message = layout.cut_bottom(message, layout.BIG_CONTROL + _GAP if roomy else layout.CONTROL, _GAP)
    if wants.banner and invitation and invitation.width >= 880 and not roomy:
        invitation, banner = layout.cut_right(invitation, 380, _GAP)
    elif wants.banner:
        banner, message = layout.cut_top(message, layout.CONTROL, 8)
    if wants.tag:
        tag, message = layout.cut_top(message, 40, 6)
    return replace(places, message=message, banner=banner, invitation=invitation, tag=tag)


def _with_a_desk(stage: Stage, play: Places, tray: TrayShape, order: list[int], wants: Wants) -> Places:
    """The board is as large as in play, and stays put when a seat's holdings or the tools need room."""
    board = play.board
    seats = play.seats
    desk = play.message
    strip = None
    panels = [place.panel for place in seats.values()]
    is_one_column = abs(panels[0].left - desk.left) <= 1 and not desk.top >= board.bottom > desk.left
    if stage.tall:
        seats, rest = seats_above(layout.cut_bottom(stage.safe, board.height, SPACE)[1], tray, order, None, wants.brief)
        board = FRect((board.left, rest.top), board.size)
        desk = rest.move(0, board.height + SPACE)
        if wants.mover is not None and not seats[wants.mover].tray.slots:
            below, desk = seats_above(desk, tray, [wants.mover], wants.mover)
            seats = seats | below
    elif is_one_column:
        seats, desk = seats_above(desk.unionall(panels), tray, order, wants.mover, wants.brief)
        beneath = FRect(board.bottomleft, (board.width, stage.safe.height)).move(0, SPACE).clip(stage.safe)
        strip = beneath if beneath.height >= layout.TOUCH else None
    if not wants.tools:
        return Places(board, seats, desk, strip=strip)
    tools, message = layout.cut_bottom(desk, TOOLS_HEIGHT, _GAP)
    return Places(board, seats, message, (tools,))


@dataclass(frozen=True)
class _Plan:
    stage: Stage
    art: BoardArt
    tray: TrayShape
    order: list[int]
    wants: Wants

    @property
    def _shorter(self) -> float:
        return min(self.stage.width, self.stage.height)

    @property
    def _room(self) -> FRect:
        """For the board, rim and all."""
        rim = _RIM * self._shorter
        return layout.inset(self.stage.safe, -rim).clip(layout.inset(self.stage.whole, 12))

    @property
    def least_board(self) -> float:
        """The height of a board whose squares span as much of the window's shorter side as they must."""
        return self.stage.pick(0.752, 0.652, 0.752) * self._shorter * self.art.height / self.art.span

    def sidebar(self, slack: float) -> float:
        """The width that a column beside the board needs, with so much to spare for each thing that a seat holds."""
        return max(_SIDEBAR[0], self.tray.slots * (self.tray.least[0] + slack))

    def _seats(self, panels: list[FRect]) -> dict[int, SeatPlace]:
        return {seat: seat_place(panel, self.tray) for seat, panel in zip(self.order, panels, strict=True)}

    def _panel_height(self, width: float, shared: float, rows: int) -> float:
        """For so many rows of panels that share a height with the message."""
        crowded = self.wants.result or self.wants.banner or self.stage.reading_zoom > 1
        room = 0 if crowded else (shared - _BEST_MESSAGE) / rows - _GAP
        return panel_height(width, room, self.tray)

    def _column_of_seats(self, column: FRect) -> dict[int, SeatPlace]:
        """Two seats stand at the board's two ends."""
        count = len(self.order)
        height = panel_height(column.width, (column.height + _GAP) / count - _GAP, self.tray, roomy=True)
        gap = column.height - 2 * height if count == 2 and not self.stage.wide else _GAP
        return self._seats(layout.rows(column, *[height] * count, gap=gap))

    def side_by_side(self) -> Places:
        """The board on the left, and beside it the seats, the message and the tools."""
        safe = self.stage.safe
        room = self._room
        left = max(room.left, safe.left - 0.4 * _RIM * self._shorter)
        generous, tight = ((safe.right - left - _GAP - self.sidebar(slack)) / self.art.aspect for slack in (30, 8))
        height = clamp(generous, min(tight, self.least_board), room.height)
        width = height * self.art.aspect
        if safe.width - width >= 2 * (_FLANK + layout.GAP):
            return self._flanked(layout.at_most(room, width, height))
        span = FRect(left, safe.top, safe.right - left, safe.height)
        gap = layout.GAP if span.width - width > _FLANK else _GAP
        column, side = layout.columns(span, width, min(_SIDEBAR[1], span.width - width - gap), gap=gap)
        board = layout.centred(column.center, width, height)
        tools = None
        if safe.height - height >= TOOLS_HEIGHT + _GAP:
            board, tools = layout.rows(column, height, TOOLS_HEIGHT, gap=_GAP)
            tools = tools.clip(safe)
        elif self.wants.tools:
            tools, side = layout.cut_bottom(side, TOOLS_HEIGHT, _GAP)
        count = len(self.order)
        panel = self._panel_height(side.width, side.height, count)
        if count == 2:
            far, message, near = layout.rows(side, panel, Share(), panel, gap=_GAP)
            panels = [far, near]
        else:
            *panels, message = layout.rows(side, *[panel] * count, Share(), gap=_GAP - 4)
        return Places(board, self._seats(panels), message, (tools,) if tools and self.wants.tools else ())

    def _flanked(self, board: FRect) -> Places:
        """The seats on the board's left, and the message and the tools on its right."""
        flank = min(800, (self.stage.safe.width - board.width) / 2 - layout.GAP)
        seats, _board, side = layout.columns(self.stage.safe, flank, board.width, flank)
        tools, message = layout.cut_bottom(side, TOOLS_HEIGHT, _GAP) if self.wants.tools else (None, side)
        return Places(board, self._column_of_seats(seats), message, (tools,) if tools else ())

    def cornered(self) -> Places:
        """For a window about as wide as it is high: the seats beside the board, and the rest beneath."""
        safe = self.stage.safe
        room = self._room
        height = min(safe.height - _GAP - 242, (safe.right - room.left - 8 - 222) / self.art.aspect)
        height = min(height, (safe.right - room.left - 8 - self.tray.purse - 60) / self.art.aspect)
        top, foot = layout.cut_top(FRect(safe.left, room.top, safe.width, safe.bottom - room.top), height, _GAP)
        board = FRect(room.left, top.top, height * self.art.aspect, height)
        seats = self._column_of_seats(
            FRect(board.right + 8, safe.top, safe.right - board.right - 8, top.bottom - safe.top)
        )
        if not self.wants.tools:
            return Places(board, seats, foot)
        block, message = layout.cut_right(foot, _TOOL_BLOCK, _GAP)
        return Places(board, seats, message, tuple(layout.rows(block, TOOLS_HEIGHT, TOOLS_HEIGHT, gap=layout.GAP)))

    def stacked(self) -> Places:
        """From the top: the far seats, the board, the near seats, the message and the tools."""
        safe = self.stage.safe
        gutters = self.stage.safe.width - 1.05 * self.least_board * self.art.aspect >= 2 * _GUTTER
        width = (safe.width - _GAP) / 2 if len(self.order) > 2 else safe.width
        fixed = 2 * least_panel_height(width, self.tray) + 3 * _GAP + (0 if gutters else TOOLS_HEIGHT + _GAP)
        widest = (safe.width + _RIM * self._shorter) / self.art.aspect
        height = min(widest, 1.04 * self.least_board if gutters else widest, safe.height - fixed - _LEAST_MESSAGE)
        tools = None
        rest = safe
        if self.wants.tools and not gutters:
            tools, rest = layout.cut_bottom(safe, TOOLS_HEIGHT, _GAP)
        # The far seats' room never changes, so that the board stays put when the result comes.
        shared = safe.height - height - _GAP - (0 if gutters else TOOLS_HEIGHT + _GAP)
        panel = panel_height(width, (shared - _BEST_MESSAGE) / 2 - _GAP, self.tray)
        near_panel = self._panel_height(width, shared, 2)
        far, row, near, message = layout.rows(rest, panel, height, near_panel, Share(), gap=_GAP)
        above = (len(self.order) + 1) // 2
        panels = [
            *layout.columns(far, *[width] * above, gap=_GAP),
            *layout.columns(near, *[width] * (len(self.order) - above), gap=_GAP),
        ]
        board = layout.centred(row.center, height * self.art.aspect, height)
        if gutters and self.wants.tools:
            left, _board, right = layout.columns(row, Share(), board.width, Share(), gap=4)
            return Places(board, self._seats(panels), message, (left, right))
        return Places(board, self._seats(panels), message, (tools,) if tools else ())
