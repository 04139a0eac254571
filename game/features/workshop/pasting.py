"""What is pasted or dropped, where it is the workshop's business: a bare position, or a roster."""

from contextlib import suppress
from functools import partial

from game.engines.catalog import GAMES, AnyGame
from game.engines.reasons import RulesError
from game.features.workshop.bench import bench_of
from game.features.workshop.cards_scene import CardsScene
from game.features.workshop.deck import GAME
from game.features.workshop.details_scene import DetailsScene
from game.features.workshop.editor.host import EditorHost, edit
from game.features.workshop.editor.kits import kit_for
from game.features.workshop.rule_details import with_roster
from game.match import Match
from game.shell.app import App
from game.storage.creations import LONGEST_NAME
from game.storage.errors import StorageError
from game.storage.games import name_of_roster, roster_from, write_roster
from game.storage.positions import bare_position, match_from_position, rules_that_may_spell
from game.storage.records import Record
from game.storage.set_ups import SetUp
from game.table.scene import table_in_view
from game.ui import routes
from game.ui.menus import Command, Dialog
from game.words import _
from game.words.games import game_name
from game.words.names import plain_paragraph
from game.words.reasons import mistake_text


def _editor_in_view(app: App) -> EditorHost | None:
    table = table_in_view(app)
    return table.host if table and isinstance(table.host, EditorHost) else None


def give_to_the_editor(app: App, record: Record) -> bool:
    """Whether it was taken: it is a position with no moves, and the editor is on screen."""
    if record.match.turns or not _editor_in_view(app):
        return False
    edit(app, SetUp.at(record.match))
    return True


def _open(app: App, set_up: SetUp) -> None:
    if _editor_in_view(app) or not _is_possible(set_up):
        edit(app, set_up)
    else:
        routes.review(app, Record(set_up.match()), dropped=True)


def _ask_for_the_rules(app: App, set_up: SetUp) -> None:
    app.push(DetailsScene(app, _("Which rules is it for?"), set_up, onward=partial(_open, app)))


def _spelled(game: AnyGame, diagram: str) -> SetUp:
    """Possible or not. Raises RulesError if it is not even made of that game's pieces, on its board."""
    kit = kit_for(game)
    return kit.set_up(kit.read(diagram)) if kit.edits else SetUp.at(Match(game, game.read_position(diagram)))


def _reading(game_id: str, diagram: str) -> SetUp | None:
    """For choice, under rules that make it possible."""
    for game in rules_that_may_spell(game_id, diagram):
        with suppress(RulesError):
            spelled = _spelled(game, diagram)
            match = match_from_position(game_id, diagram)
            return SetUp.at(match) if match else spelled
    return None


def _is_possible(set_up: SetUp) -> bool:
    return not kit_for(set_up.game).problem(set_up)


def _readings(diagram: str, likely: AnyGame | None) -> list[SetUp]:
    """By the `likely` rules if it fits them; or else one for each game that it fits. Raises StorageError."""
    cause = ""
    if likely:
        try:
            return [SetUp.at(Match(likely, likely.read_position(diagram)))]
        except RulesError as error:
            cause = _("For this game, {cause}.").format(cause=mistake_text(error))
    readings = [set_up for game_id in GAMES if (set_up := _reading(game_id, diagram))]
    if not readings:
        mistake = _("It looks like a position, but fits none of the games.")
        raise StorageError(f"{mistake} {cause}".strip())
    return list(filter(_is_possible, readings)) or readings


def open_position(app: App, text: str) -> None:
    """It says neither its game nor its options, so the player is asked. Raises StorageError."""
    views = (scene.view for scene in reversed(app.scenes) if hasattr(scene, "view"))
    set_ups = _readings(bare_position(text), next((view.rules for view in views), None))
    if len(set_ups) == 1:
        _ask_for_the_rules(app, set_ups[0])
    else:
        answers = [Command(game_name(each.game.id), "grid", partial(_ask_for_the_rules, app, each)) for each in set_ups]
        app.push(Dialog(app, _("Which game is this position from?"), answers))


def add_roster(app: App, text: str, name: str) -> None:
    """One that is there already is not added again."""
    try:
        roster = roster_from(text)
    except (RulesError, StorageError) as error:
        cause = mistake_text(error) if isinstance(error, RulesError) else error
        app.notices.append(_("This roster cannot be used: {cause}").format(cause=cause))
        app.audio.play("refusal")
        return
    drawer = app.store.creations.rosters
    wanted = plain_paragraph(name)[:LONGEST_NAME].strip() or _("My cards")
    kept_as = name_of_roster(drawer, roster) or drawer.add(wanted, write_roster(roster))
    words = _("These cards are kept as “{name}”, which set-up offers under Roster.").format(name=kept_as)

    def show_the_cards() -> None:
        bench = bench_of(app.store)
        bench.turn_to(GAME)
        bench.put(with_roster(bench.set_up, roster))
        if cards := next((scene for scene in app.scenes if isinstance(scene, CardsScene)), None):
            app.close(cards)
        app.push(CardsScene(app))

    if isinstance(app.scene, CardsScene):
        show_the_cards()
        app.notices.append(words)
    else:
        answers = [Command(_("See the cards"), "eye", show_the_cards), Command(_("Close"), "cross", lambda: None)]
        app.push(Dialog(app, words, answers))
