"""Widgets with one focus, which the pointer, keys and pads all move."""

from collections.abc import Sequence

from pygame import FRect

from game.shell.audio import Audio
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.ui.widgets.controls import Widget
from game.ui.widgets.focus import neighbour


class Menu:
    """Directions move the focus by where the widgets lie, whatever their order."""

    def __init__(self, audio: Audio, pointer_only: bool = False) -> None:
        self._audio = audio
        self.pointer_only = pointer_only
        """For tools beside a board, where directions and confirm belong to the board."""
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self._pressed: FRect | None = None

    def fill(self, widgets: Sequence[Widget], first: Widget | None = None) -> None:
        """Replaces the widgets. The focus stays with the one that had it, or else starts on `first`."""
        before = self.widgets
        self.widgets = list(widgets)
        self.focus = self._successor(self.focus, before) if self.focus else None
        if self.focus is None and not self.pointer_only and widgets:
            self.focus = first or self.widgets[0]

    def _successor(self, focus: Widget, before: Sequence[Widget]) -> Widget | None:
        """The new widget in the same place; or, after a new layout, of the same name or as far down the same list."""
        widgets = self.widgets
        named = [widget for widget in widgets if widget.label == focus.label and type(widget) is type(focus)]
        placed = [widget for widget in widgets if widget.rect == focus.rect]
        counted = [widgets[before.index(focus)]] if len(before) == len(widgets) and focus in before else []
        return next(iter(placed or [widget for widget in counted if widget in named] or named or counted), None)

    def _focus_on(self, widget: Widget) -> None:
        if widget is not self.focus:
            self.focus = widget
            self._audio.play("focus")

    def handle(self, intent: Intent) -> bool:
        """Whether the intent was for this menu."""
        if intent.action in (Action.POINT, Action.PRESS, Action.RELEASE):
            return self._point(intent)
        if shortcut := next((widget for widget in self.widgets if widget.shortcut is intent.action), None):
            self._activate(shortcut, intent)
            return True
        if self.pointer_only or self.focus is None:
            return False
        if intent.action is Action.CONFIRM:
            self._activate(self.focus, intent)
        elif intent.action is Action.MOVE:
            self._move(self.focus, *intent.way)
        return intent.action in (Action.CONFIRM, Action.MOVE)

    def _point(self, intent: Intent) -> bool:
        widget = next((widget for widget in self.widgets if widget.rect.collidepoint(intent.at)), None)
        if widget:
            self._focus_on(widget)
        elif self.pointer_only:
            self.focus = None
        # A press is remembered by its place, since the widgets may be rebuilt before the release.
        place = widget.rect if widget else None
        if intent.action is Action.PRESS:
            self._pressed = place
            return widget is not None
        if intent.action is Action.RELEASE:
            pressed = self._pressed
            self._pressed = None
            if widget and pressed is not None and pressed == place:
                self._activate(widget, intent)
            return pressed is not None
        return False

    def _activate(self, widget: Widget, intent: Intent) -> None:
        self._audio.play("refusal" if not widget.enabled else "back" if widget.shortcut is Action.BACK else "confirm")
        if widget.enabled:
            widget.activate(intent.at if intent.action is Action.RELEASE else None)

    def _move(self, focus: Widget, across: int, down: int) -> None:
        if across and focus.adjust(across):
            self._audio.play("rotate")
        else:
            self._focus_on(neighbour(self.widgets, focus, (across, down)))

    def draw(self, canvas: Canvas) -> None:
        # The focused widget's glow lies over its neighbours.
        for widget in sorted(self.widgets, key=lambda widget: widget is self.focus):
            widget.draw(canvas, widget is self.focus)
