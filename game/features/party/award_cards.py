"""After the podium, and for any past cup: a card for each entrant, with something true from their games."""

from collections.abc import Callable

from pygame import FRect

from game.boards.hues import own_hues
from game.core.awards import Award, Honour, awards_of
from game.core.cup import Cup
from game.core.people import nameplates
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action
from game.shell.layout import TIGHT, Share
from game.table.result_card import placing_name
from game.table.seat_panel import draw_placing
from game.ui.menus import Command, MenuScene
from game.ui.puppets import Pose, draw_puppet
from game.ui.sets import THEATRE, draw_set
from game.ui.widgets.controls import LABEL_LEADING, Widget
from game.ui.widgets.panels import draw_paper
from game.words import _, ngettext
from game.words.games import game_name

_LARGEST_CARD = (520, 640)
_NAME = 40


def award_words(award: Award, placing: int) -> tuple[str, str]:
    """Its title, and the fact behind it."""
    count = award.number
    stopped = ngettext("Got out of {count} threat.", "Got out of {count} threats.", count)
    title, fact = {
        Honour.COMEBACK: (_("The comeback"), _("Climbed from {low} to {high}.")),
        Honour.QUICKEST_WIN: (
            _("Quickest win"),
            ngettext("Won {game} in {count} move.", "Won {game} in {count} moves.", count),
        ),
        Honour.BEST_DEFENCE: (_("Best defence"), stopped),
        Honour.MOST_WINS: (_("Most wins"), ngettext("Won {count} match.", "Won {count} matches.", count)),
        Honour.GIANT_KILLER: (_("Giant killer"), _("Finished ahead of the champion at {game}.")),
        Honour.EARLY_LEAD: (_("Front runner"), _("Was in the lead after game {count}.")),
        Honour.WIN: (_("Match winner"), _("Won at {game}.")),
        Honour.ESCAPE: (_("Narrow escape"), stopped),
        Honour.STAYER: (_("Good sport"), ngettext("Played {count} move.", "Played {count} moves.", count)),
        Honour.TOOK_PART: (_("Took part"), ngettext("{count} point", "{count} points", count)),
    }[award.honour]
    low = placing_name(count) if award.honour is Honour.COMEBACK else ""
    return title, fact.format(
        count=count, game=award.game and game_name(award.game), low=low, high=placing_name(placing)
    )


class AwardsScene(MenuScene):
    def __init__(self, app: App, cup: Cup, done: Callable[[], object] | None = None) -> None:
        super().__init__(app)
        self._plates = nameplates(cup.entrants)
        self._placings = cup.standings()
        self._awards = awards_of(cup)
        self._done = done

    def heading(self) -> str:
        return _("Awards")

    def corner_commands(self) -> list[Command]:
        return [Command(_("Done"), "check", self._done, Action.MENU, lit=True)] if self._done else []

    def build(self) -> list[Widget]:
        count = len(self._plates)
        self._cards = layout.grid(self.frame.body, count, self.app.stage.pick(count, 2, 2), most=_LARGEST_CARD)
        return [*self.header_buttons()]

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, THEATRE)

    def draw_content(self, canvas: Canvas) -> None:
        order = sorted(range(len(self._plates)), key=self._placings.__getitem__)
        for place, card in zip(order, self._cards, strict=True):
            self._draw_card(canvas, card, place)

    def _draw_card(self, canvas: Canvas, card: FRect, place: int) -> None:
        plate = self._plates[place]
        hue = own_hues(self._plates)[place]
        inside = layout.inset(card, TIGHT + 4)
        words = [award_words(*each) for each in zip(self._awards, self._placings, strict=True)]
        sizes = (theme.LARGE, theme.MEDIUM) if min(card.size) > 380 and card.height > 520 else (theme.BODY, theme.SMALL)
        heights = [
            max(text_height(each[part], sizes[part], inside.width, LABEL_LEADING) for each in words) for part in (0, 1)
        ]
        figure, name, title, fact = layout.rows(inside, Share(), _NAME, heights[0] + 6, heights[1] + 6, gap=8)
        size = min(figure.size)
        draw_paper(canvas, card, theme.SEAT_GLOWS[hue])
        canvas.glow(figure.center, (1.3 * size, 1.2 * size), theme.BRASS_LIGHT, 0.7)
        draw_puppet(canvas, plate.face, (figure.centerx, figure.centery + 0.42 * size), size, self.clock, Pose("happy"))
        canvas.sprite("stage/rosette", (figure.right - 40, figure.bottom - 44), 64)
        draw_placing(canvas, self._placings[place], (figure.left + 26, figure.top + 26), 26)
        canvas.box(name, theme.SEAT_COLOURS[hue], border=theme.INK, radius=14, thickness=3)
        canvas.text(plate.name, name.center, theme.SMALL, theme.SEAT_INKS[hue], width=name.width - TIGHT, own=True)
        canvas.paragraph(words[place][0], title, sizes[0], theme.WINE, leading=LABEL_LEADING)
        canvas.paragraph(words[place][1], fact, sizes[1], leading=LABEL_LEADING, from_top=True)
