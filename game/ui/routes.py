"""The one table through which a feature opens another's screen. Each is imported only when it is first opened."""

from collections.abc import Callable, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Protocol

from game.core.cup import Cup
from game.core.people import Person
from game.engines.catalog import AnyGame
from game.shell.app import App
from game.storage.records import Record
from game.storage.set_ups import SetUp
from game.ui.menus import MenuScene

Then = Callable[[], object]


class Route:
    """A function in a feature, or a scene there, which is pushed and returned. Both take the app first."""

    def __init__(self, target: str) -> None:
        self.target = f"game.features.{target}"

    def __call__(self, app: App, *arguments: Any, **named: Any) -> Any:
        found = resolve_name(self.target)
        if isinstance(found, type):
            scene = found(app, *arguments, **named)
            app.push(scene)
            return scene
        return found(app, *arguments, **named)


class _Review(Protocol):
    def __call__(
        self,
        app: App,
        record: Record,
        coached: bool = False,
        name: str | None = None,
        dropped: bool = False,
        turn: int | None = None,
    ) -> None: ...


characters: Callable[[App], None] = Route("characters.gallery:GalleryScene")
credits: Callable[[App], None] = Route("characters.credits:CreditsScene")

ladder: Callable[[App], None] = Route("ladder.scene:LadderScene")
ladder_bout: Callable[[App, int], None] = Route("ladder.host:open_bout")

learn: Callable[[App], None] = Route("lessons.menu:LearnScene")
lessons: Callable[[App, Sequence[Any], Then], None] = Route("lessons.host:open_lesson")
lesson: Callable[[App, str], None] = Route("lessons.offer:open_one_lesson")
first_lesson: Callable[[App, str], None] = Route("lessons.offer:open_first_lesson")
offer_of_a_lesson: Callable[[App, str], None] = Route("lessons.offer:offer_lesson")

library: Callable[[App], None] = Route("library.scene:LibraryScene")
games_of: Callable[[App, Person, str], None] = Route("library.scene:show_games_of")

party: Callable[[App], None] = Route("party.games:open_party")
cup: Callable[[App, Cup], None] = Route("party.cup_table:resume_cup")

player_card: Callable[[App, Person], MenuScene] = Route("people.player_card:PlayerCardScene")
aids: Callable[[App, Person], MenuScene] = Route("people.aids:AidsScene")

game_table: Callable[[App, Any, Then | None, Then | None], Any] = Route("play.host:table_for")
saved_game: Callable[[App], None] = Route("play.host:continue_saved_game")
take_over: Callable[[App, Record, bool], None] = Route("play.host:take_over")

progress: Callable[[App], None] = Route("progress.page:PersonPage")

puzzle: Callable[[App, Sequence[Any], int], None] = Route("puzzles.host:open_puzzle")
daily_puzzle: Callable[[App], None] = Route("puzzles.host:open_daily")
puzzle_shelf: Callable[[App, str], Any] = Route("puzzles.shelf:puzzle_shelf")

review: _Review = Route("review.host:review")

rule_book: Callable[[App, AnyGame], None] = Route("rules.book:RuleBookScene")

settings: Callable[[App], None] = Route("settings.scene:SettingsScene")
restore: Callable[[App, Path], None] = Route("settings.data_folder:offer_to_restore")

choice_of_game: Callable[[App], None] = Route("setup.scene:choose_a_game")
set_up: Callable[[App, str], None] = Route("setup.scene:open_setup")
set_up_with: Callable[[App, SetUp], None] = Route("setup.scene:open_with")
party_set_up: Callable[[App, str], None] = Route("setup.scene:SetupScene")
workshop: Callable[[App], None] = Route("workshop.hub:WorkshopScene")
editor: Callable[[App, SetUp], None] = Route("workshop.editor.host:edit")
share: Callable[[App, Record, Record, int, bool], None] = Route("workshop.show.scene:ShareScene")
pasted_position: Callable[[App, str], None] = Route("workshop.pasting:open_position")
pasted_roster: Callable[[App, str, str], None] = Route("workshop.pasting:add_roster")
pasted_set_up: Callable[[App, Record], bool] = Route("workshop.pasting:give_to_the_editor")
fairness: Callable[[App, SetUp], None] = Route("workshop.fairness_scene:FairnessScene")
puzzle_maker: Callable[[App, SetUp], None] = Route("workshop.puzzle_scene:PuzzleMakerScene")
