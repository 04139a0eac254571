"""Between a cup's matches: the table, and what is played next."""

from dataclasses import replace
from functools import partial

from game.boards.game_card import paint_game_picture
from game.core.cup import POINTS, Cup, seats_all, turn_limit
from game.core.people import nameplates
from game.features.party.company import Company
from game.features.party.cup_match import next_match
from game.features.party.cup_play import CupMatchHost
from game.features.party.podium import PodiumScene
from game.features.party.roll_call import call_the_roll
from game.features.party.standings import Standings
from game.shell import layout, theme
from game.shell.app import App
from game.shell.bindings import is_joining
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, TIGHT, Share
from game.shell.text import LEADING
from game.storage.games import load_game
from game.storage.records import Record
from game.table.scene import Table
from game.table.vote import by_vote, put_to_the_vote
from game.ui import routes
from game.ui.menus import Command, MenuScene, ask, if_still_here
from game.ui.sets import THEATRE, draw_set
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_paper
from game.words import _
from game.words.games import game_name

_LARGEST = (1680, 760)
_NEXT_BENEATH = 400


class CupScene(MenuScene):
    """It stays beneath each match, and gives way to the podium after the last."""

    def __init__(self, app: App, cup: Cup) -> None:
        super().__init__(app)
        self._cup = cup
        self._standings = Standings(app, cup)
        self._company = Company(app, cup, self.enter)

    def enter(self) -> None:
        self.app.store.cups.catch_up(self._cup)
        self._ledger_copies = self.app.store.ledger.copies
        if self._cup.is_over:
            self.app.replace(self, PodiumScene(self.app, self._cup))
        else:
            self._standings.catch_up()
            super().enter()

    @property
    def _game(self) -> str:
        return self._cup.next_game

    def heading(self) -> str:
        if self._cup.tied:
            return _("Play-off")
        return _("Game {number} of {count}").format(number=self._cup.current + 1, count=len(self._cup.rounds))

    def back_command(self) -> Command:
        later = Command(_("Later"), "back", self.back, Action.BACK)
        return self._interrupting(
            by_vote(self.app, self.app.party.at_hand, _("{player} asks to leave the cup for later."), later)
        )

    def corner_commands(self) -> list[Command]:
        players = Command(
            _("Seats"), "person" if self.app.stage.wide else "", self._company.ask_what_has_changed, Action.EXTRA
        )
        return [
            self._interrupting(players),
            self._interrupting(Command(_("Finish"), "flag" if self.app.stage.wide else "", self._ask_to_finish)),
        ]

    def _interrupting(self, command: Command) -> Command:
        return replace(command, action=lambda: self.app.floor.take(self.app.party.at_hand, command.action))

    # Commands

    def _play(self) -> None:
        def begin(saved: Record | None) -> None:
            mode = next_match(self.app.services, self._cup, saved)
            self.app.push(Table(self.app, CupMatchHost(self.app, mode)))

        self.app.store.saves.take(self._cup.id, if_still_here(self.app, begin))

    def _show_rules(self) -> None:
        routes.rule_book(self.app, load_game(self._game))

    def _ask_to_finish(self) -> None:
        motion = _("{player} asks to end the cup now, with the games that are over.")
        if put_to_the_vote(self.app, self.app.party.at_hand, motion, self._finish):
            return
        if self._cup.current:
            ask(
                self.app, _("Finish the cup now? The games that are over decide the podium."), _("Finish"), self._finish
            )
        else:
            ask(self.app, _("Call the cup off? No game is over yet."), _("Call it off"), self._finish)

    def _finish(self) -> None:
        store = self.app.store
        store.saves.vacate(self._cup.id)
        store.cups.cut_short(self._cup)
        if self._cup.tied:
            store.cups.close(self._cup)
        if self._cup.rounds:
            self.enter()
        else:
            store.cups.close(self._cup)
            self.back()

    def handle(self, intent: Intent) -> None:
        """A pad that is nobody's is asked whose it is: somebody's who has lost theirs, or a newcomer's."""
        party = self.app.party
        is_stray = is_joining(intent, self.app.settings) and party.holder_of(intent.device) not in self._cup.people
        padless = [*filter(party.needs_pad, self._cup.people)]
        newcomer = Command(_("Somebody joins"), "star", partial(self._company.ask_who_has_come, intent.device))
        if is_stray and padless and len(self.app.devices.pads) > 1:
            self.app.devices.swallow()
            otherwise = [newcomer] if self._company.has_room else []
            self.app.floor.take(party.at_hand, partial(call_the_roll, self.app, padless, True, otherwise))
        elif is_stray and not padless and self._company.has_room:
            self.app.devices.swallow()
            self._interrupting(newcomer).action()
        elif intent.action is not Action.CONFIRM or not self._standings.is_fresh:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._standings.update(seconds)
        if self._ledger_copies != self.app.store.ledger.copies:
            self.enter()

    # Layout

    def build(self) -> list[Widget]:
        stage = self.app.stage
        if stage.wide:
            table, self._paper = layout.columns(layout.at_most(self.frame.body, *_LARGEST), Share(2), Share())
        else:
            height = min(self._standings.best_height, self.frame.body.height - _NEXT_BENEATH - GAP)
            spare = min(self.frame.body.height - height - GAP, 1.6 * _NEXT_BENEATH)
            table, self._paper = layout.rows(self.frame.body, height, spare)
        self._standings.rect = table
        self._lines = self._who_plays()
        inside = layout.inset(self._paper, 18)
        button = BIG_CONTROL if self._paper.height > 600 else CONTROL
        heights = (theme.LARGE * LEADING, 4 * theme.SMALL * LEADING + 4, button)
        if inside.width > 1.6 * inside.height:
            foot, above = layout.cut_bottom(inside, button, TIGHT + 4)
            self._picture, words = layout.columns(above, Share(0.8), Share(), gap=TIGHT)
            self._name, self._who = layout.rows(words, *heights[:2], gap=TIGHT)
        else:
            self._picture, self._name, self._who, foot = layout.rows(inside, Share(), *heights, gap=8)
        rules = self._interrupting(Command(_("Rules"), "", self._show_rules, Action.RULES))
        rules_rect, play_rect = layout.columns(foot, rules.width, Share(), gap=TIGHT)
        play = Command(_("Play"), "play", self._play, Action.MENU, lit=True)
        return [*self.header_buttons(), rules.button(rules_rect), play.button(play_rect)]

    # Drawing

    def _who_plays(self) -> list[str]:
        cup = self._cup
        names = [plate.name for plate in nameplates(self._cup.entrants)]
        now, *later = cup.meetings()
        opening = _("{player} moves first.").format(player=names[now[0]])
        if cup.tied:
            return [_(", ").join(names[place] for place in now), _("The winner takes the cup."), opening]
        count = cup.field_in(cup.current)
        points = _("Points: {points}").format(points=" · ".join(map(str, POINTS[count if count == 3 else len(now)])))
        limit = []
        if load_game(self._game).can_stall:
            limit = [_("Ends by turn {limit}").format(limit=turn_limit(self._game, len(now)))]
        if seats_all(self._game, count):
            return [opening, *limit, points]
        pairs = [_("{first} v {second}").format(first=names[one], second=names[two]) for one, two in (now, *later[:1])]
        return [pairs[0], *(_("Next up: {players}").format(players=pair) for pair in pairs[1:]), *limit, points]

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.CONFIRM, _("Choose")), (Action.EXTRA, _("Seats")), (Action.BACK, _("Save and leave"))]

    def draw_backdrop(self, canvas: Canvas) -> None:
        def paint(canvas: Canvas) -> None:
            draw_set(canvas, THEATRE)
            draw_paper(canvas, self._paper)
            paint_game_picture(canvas, self._game, self._picture)

        canvas.layer(("cup table", self._game, *self._paper), paint)

    def draw_content(self, canvas: Canvas) -> None:
        self._standings.draw(canvas)
        size = theme.LARGE if self._name.width > 440 else theme.BODY
        canvas.paragraph(game_name(self._game), self._name, size, theme.WINE)
        lines = self._lines
        rects = layout.rows(self._who, *[theme.SMALL * LEADING] * len(lines), gap=0)
        for line, rect in zip(lines, rects, strict=True):
            ink = theme.INK if rect is rects[0] else theme.FADED_INK
            canvas.text(line, rect.center, theme.SMALL, ink, width=rect.width, own=True)


def resume_cup(app: App, cup: Cup) -> None:
    """Its people are the party again. Each is asked after, unless they have come through the lobby tonight."""
    party = app.party
    here = party.present if party.gathered else []
    unseen = [person for person in cup.people if person not in here]
    party.gather([*cup.people, *(person for person in here if person not in cup.people)])
    app.push(CupScene(app, cup))
    if not cup.is_over and len(cup.people) > 1:
        call_the_roll(app, unseen)
