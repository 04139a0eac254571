"""What cups leave behind: each person's shelf of trophies, the past cups, and each pair's rivalry."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from pygame import FRect, Vector2

from game.core.cup import Cup
from game.core.people import COLOURS, Nameplate, Person, nameplates
from game.core.result import Finish
from game.features.party.award_cards import AwardsScene
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.shell.layout import CONTROL, GAP, TIGHT, Share
from game.storage.ledger.results import Tally
from game.table.seat_panel import draw_portrait
from game.ui.menus import Command, MenuScene
from game.ui.sets import THEATRE, draw_set
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.panels import draw_paper, draw_plaque
from game.ui.widgets.tabs import Tab
from game.words import _, later

_Painter = Callable[[Canvas, FRect], None]
_WIDEST = 1300
_ROW_HEIGHTS = (96, 140)
_TABS = (later("Shelf"), later("Past cups"), later("Rivalries"))


def draw_crown(canvas: Canvas, portrait: FRect) -> None:
    """The holder's, at the corner of their portrait."""
    canvas.sprite("stage/crown", portrait.topleft + Vector2(0.12 * portrait.width), 0.5 * portrait.width, angle=-24)


def _draw_person(canvas: Canvas, area: FRect, plate: Nameplate, ink: str, mirrored: bool = False) -> FRect:
    """Returns where the portrait is."""
    face, name = (layout.cut_right if mirrored else layout.cut_left)(area, min(area.height, area.width / 3), 8)
    draw_portrait(canvas, plate, face.center, face.width)
    at, align = (name.midright, "right") if mirrored else (name.midleft, "left")
    canvas.text(
        plate.name, at, theme.MEDIUM if name.width > 200 else theme.SMALL, ink, align=align, width=name.width, own=True
    )
    return layout.fit(face)


def _draw_shelf(person: Person, cups: int, is_holder: bool, canvas: Canvas, row: FRect) -> None:
    draw_plaque(canvas, row)
    who, shelf, count = layout.columns(layout.inset(row, GAP, 8), min(340, 0.4 * row.width), Share(), 64, gap=8)
    face = _draw_person(canvas, who, nameplates([person])[0], theme.PAPER)
    if is_holder:
        draw_crown(canvas, face)
    plank, above = layout.cut_bottom(shelf, 16, 0)
    canvas.box(plank, "#A66A3C", shade="#5A3320", border=theme.INK, radius=6, thickness=2)
    size = above.height
    for number in range(min(cups, layout.how_many(above.width, 0.9 * size, 0))):
        canvas.sprite("stage/trophy", (above.left + (0.9 * number + 0.5) * size, above.centery + 3), size)
    canvas.text(str(cups), count.center, theme.LARGE, theme.BRASS_LIGHT)


def _draw_rivalry(pair: tuple[Person, Person], record: Tally, canvas: Canvas, row: FRect) -> None:
    """The bar is each one's share of the games, with the draws between."""
    draw_paper(canvas, row)
    left, middle, right = layout.columns(layout.inset(row, GAP, 10), Share(), 0.26 * row.width, Share(), gap=8)
    first, second = nameplates(pair)
    _draw_person(canvas, left, first, theme.INK)
    _draw_person(canvas, right, second, theme.INK, mirrored=True)
    score, bar = layout.rows(middle, theme.LARGE + 4, 20, gap=4)
    canvas.text(f"{record[Finish.WON]} – {record[Finish.LOST]}", score.center, theme.LARGE, theme.WINE)
    own, others = (theme.SEAT_COLOURS[COLOURS.index(person.colour)] for person in pair)
    parts = layout.columns(bar, *(Share(record[each]) for each in (Finish.WON, Finish.DRAWN, Finish.LOST)), gap=0)
    for part, colour in zip(parts, (own, theme.MIST, others), strict=True):
        canvas.box(part, colour, border=theme.INK, radius=6, thickness=2)


@dataclass(eq=False, kw_only=True)
class _PastCup(Button):
    """Its day and its winner's name, and then everybody's face and points, in order."""

    cup: Cup

    def draw_label(self, canvas: Canvas) -> None:
        plates = nameplates(self.cup.entrants)
        placings = self.cup.standings()
        totals = self.cup.totals()
        inside = layout.inset(self.rect, GAP, 8)
        side = min(inside.height, 0.085 * inside.width)
        words, *places = layout.columns(inside, Share(), *[side + 46] * len(plates), gap=4)
        name, day = layout.rows(words, 38, 30 if self.cup.day else 0, gap=0)
        canvas.text(self.label, name.midleft, theme.MEDIUM, theme.WINE, align="left", width=name.width, own=True)
        canvas.text(self.cup.day, day.midleft, theme.SMALL, theme.FADED_INK, align="left")
        for place, room in zip(sorted(range(len(plates)), key=placings.__getitem__), places, strict=True):
            face, points = layout.cut_left(room, side, 0)
            draw_portrait(canvas, plates[place], face.center, side, mood="happy" if placings[place] == 1 else "")
            canvas.text(str(totals[place]), points.center, theme.SMALL)
            if placings[place] == 1:
                draw_crown(canvas, layout.fit(face))


class TrophyRoom(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cups = list(app.store.cups.finished())
        self._people = list(dict.fromkeys([*app.store.household.known, *app.party.present]))
        self._tab = 0
        self._painted: list[tuple[_Painter, FRect]] = []

    def heading(self) -> str:
        return _("Trophies")

    def _open(self, tab: int) -> None:
        self._tab = tab
        self.pager.in_view = 0
        self.rebuild()

    def _shelves(self) -> list[_Painter]:
        """Those here tonight have one even while it is empty."""
        won = Counter(winner for cup in self._cups for winner in cup.winners if isinstance(winner, Person))
        people = dict.fromkeys([*(person for person, _cups in won.most_common()), *self.app.party.present])
        return [partial(_draw_shelf, each, won[each], each in self._cups[0].winners) for each in people]

    def _rivalries(self) -> list[_Painter]:
        """The pair who have met most often come first, and the leader stands on the left."""
        rivalry = self.app.store.results.rivalry
        pairs = [
            (first, second)
            if (record := rivalry(first, second))[Finish.WON] >= record[Finish.LOST]
            else (second, first)
            for first, second in combinations(self._people, 2)
        ]
        pairs.sort(key=lambda pair: -rivalry(*pair).total())
        return [partial(_draw_rivalry, pair, rivalry(*pair)) for pair in pairs if rivalry(*pair).total()]

    def build(self) -> list[Widget]:
        head, body = layout.cut_top(layout.at_most(self.frame.body, _WIDEST), CONTROL, TIGHT + 4)
        shelves, rivalries = self._shelves(), self._rivalries()
        names = _TABS if rivalries else _TABS[:-1]
        tabs = [
            Tab(rect, _(name), partial(self._open, tab), open=tab == self._tab)
            for tab, (name, rect) in enumerate(
                zip(names, layout.columns(head, *[Share()] * len(names), gap=TIGHT), strict=True)
            )
        ]
        count = len((shelves, self._cups, rivalries)[self._tab])
        rows, arrows = self._rows(count, body)
        self._painted = []
        cups = []
        for index, rect in rows:
            if self._tab == 1:
                cup = self._cups[index]
                names_of_winners = _(", ").join(
                    plate.name
                    for plate, player in zip(nameplates(cup.entrants), cup.entrants, strict=True)
                    if player in cup.winners
                )
                cups.append(_PastCup(rect, names_of_winners, partial(self._show_awards, cup), cup=cup))
            else:
                self._painted.append(((rivalries if self._tab else shelves)[index], rect))
        return [*tabs, *cups, *arrows, *self.header_buttons()]

    def _rows(self, count: int, body: FRect) -> tuple[list[tuple[int, FRect]], list[Widget]]:
        """The open page's indexes, each with its row from the top down; and the arrows."""
        foot = body
        if layout.how_many(body.height, _ROW_HEIGHTS[0], TIGHT) < count:
            foot, body = layout.cut_bottom(body, layout.TOUCH, TIGHT)
        size = max(1, min(count, layout.how_many(body.height, _ROW_HEIGHTS[0], TIGHT)))
        height = min(_ROW_HEIGHTS[1], (body.height + TIGHT) / size - TIGHT)
        rects = layout.rows(body, *[height] * size, Share(), gap=TIGHT)
        return list(zip(self.pager.page_of(range(count), size), rects, strict=False)), self.pager.arrows(foot)

    def _show_awards(self, cup: Cup) -> None:
        self.app.push(AwardsScene(self.app, cup))

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, THEATRE)

    def draw_content(self, canvas: Canvas) -> None:
        for paint, row in self._painted:
            paint(canvas, row)


def trophy_commands(app: App) -> list[Command]:
    """None until a cup has been won."""
    command = Command(_("Trophies"), "trophy", lambda: app.push(TrophyRoom(app)), Action.HINT)
    return [command] if app.store.cups.holders else []
