"""Opens the window for a command, and runs it until it closes.

So that the title appears quickly, its code loads while its largest sprites are rasterised, and that of other scenes
only when one is opened.
"""

import gc
import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import pygame

from game import words
from game.ai.thinker import Thinker
from game.ai.worker_thinker import WorkerThinker, spare_cores
from game.features.kiosk.files.config import KioskConfig
from game.features.title.layout import title_layout
from game.shell.app import App
from game.shell.window import Window
from game.storage.paths import data_folder
from game.storage.record_file import save_record
from game.storage.records import Record
from game.storage.settings_file import owners_settings
from game.storage.store import Store
from game.ui import routes
from game.ui.sets import LOGO, curtain_for
from game.ui.upgrading import UpgradeScreen

if TYPE_CHECKING:
    from game.features.kiosk.files.choices import MenuChoices


def system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in words.LANGUAGES), "en")


def arcade(window: Window, store: Store, thinker: Thinker, seed: int | None = None) -> App:
    """The app on its title screen."""
    from game.features.kiosk.idle_title import IdleTitle
    from game.features.library.opener import RecordOpener
    from game.features.party.returns import ReturnWatcher
    from game.features.settings.controls import NewStickWatcher
    from game.features.title.scene import TitleScene
    from game.ui.notices import DiskWatcher, NoticeWatcher

    app = App(window, store, thinker, seed)
    app.watchers += [
        DiskWatcher(app),
        IdleTitle(app),
        NoticeWatcher(app),
        NewStickWatcher(app),
        RecordOpener(app),
        ReturnWatcher(app),
    ]
    app.push(TitleScene(app))
    return app


def _shut_down(app: App) -> None:
    app.shut_down()
    # pymunk can crash if a space is still there to be freed while the interpreter exits.
    gc.collect()


@contextmanager
def _running(args: Namespace, seed: int | None = None) -> Iterator[App]:
    """The body sets the first scene, and then the loop runs."""
    settings = owners_settings(data_folder())
    window = Window(args.size, args.fullscreen or (settings.fullscreen and not args.size))
    window.text_size = settings.text_size
    window.canvas.prepare([curtain_for(window.canvas), (LOGO, title_layout(window.canvas.stage).logo.width)])
    words.set_language(args.lang or settings.language or system_language())
    store = Store(data_folder(), UpgradeScreen(window).show)
    app = arcade(window, store, WorkerThinker(spare_cores()), seed)
    app.audio.ceiling = 0 if args.mute else 1
    try:
        yield app
        app.run()
    finally:
        _shut_down(app)


def run_title(args: Namespace) -> None:
    with _running(args):
        pass


def run_play(args: Namespace, record: Record) -> None:
    from game.features.play.host import PlayHost
    from game.table.modes.free_play import begun
    from game.table.scene import Table

    with _running(args, record.seed) as app:
        app.instant = args.instant
        mode = begun(app.services, record)
        if args.record:
            save_record(args.record, mode.record())
            mode.record_to(args.record)
        app.push(Table(app, PlayHost(app, mode, once=args.once)))


def run_replay(args: Namespace, record: Record) -> None:
    with _running(args) as app:
        routes.review(app, record.for_others())


def run_kiosk(
    config: KioskConfig,
    choices: "MenuChoices",
    size: tuple[int, int] | None,
    fullscreen: bool,
    beat: Callable[[], None],
) -> None:
    from game.features.kiosk.app import KioskApp

    # Nobody is there to click on a window that has lost the focus.
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    config = choices.applied_to(config)
    owners = owners_settings(data_folder())
    window = Window(size, fullscreen)
    window.seize()
    words.set_language(config.language or owners.language or system_language())
    app = KioskApp(window, WorkerThinker(), config, owners, choices=choices)
    app.heartbeat = beat
    try:
        app.run()
    finally:
        _shut_down(app)
