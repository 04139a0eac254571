"""The sound, rumble and pace with which a board performs a move."""

from collections.abc import Callable

from game.shell.app import App


class Feedback:
    """Silent and instant, for boards that are only pictures."""

    @property
    def pace(self) -> float:
        return 0

    @property
    def calm(self) -> bool:
        """Reduced motion: no shake, flashes or debris."""
        return True

    @property
    def coordinates(self) -> bool:
        return False

    @property
    def high_contrast(self) -> bool:
        return False

    def sound(self, name: str, loudness: float = 1) -> None: ...

    def impact(self, strength: float) -> None: ...


class QuietFeedback(Feedback):
    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def pace(self) -> float:
        """Never faster than normal: it is there to be followed."""
        return min(1, self._app.pace)


class LiveFeedback(Feedback):
    def __init__(self, app: App, rumble: Callable[[float], None] = lambda strength: None) -> None:
        self._app = app
        self._rumble = rumble

    @property
    def pace(self) -> float:
        return self._app.pace

    @property
    def calm(self) -> bool:
        return not self._app.lively

    @property
    def coordinates(self) -> bool:
        return self._app.settings.coordinates

    @property
    def high_contrast(self) -> bool:
        return self._app.settings.high_contrast

    def sound(self, name: str, loudness: float = 1) -> None:
        self._app.audio.play(name, loudness)

    def impact(self, strength: float) -> None:
        self._rumble(strength)


class ReadersFeedback(LiveFeedback):
    """For a board that is read beside a move list, which names squares."""

    @property
    def coordinates(self) -> bool:
        return True
