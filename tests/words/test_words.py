"""No untranslated string, no stale catalogue and no missing glyph."""

import ast
import re
import shutil
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from game import words
from game.engines.catalog import GAMES
from game.engines.events import Did, Event, Piece
from game.engines.reasons import Ending, Refusal
from game.shell.phrases import phrases_of
from game.shell.text import FONT_FILE, text_width, wrap
from game.storage.errors import StorageError
from game.storage.games import load_roster
from game.storage.paths import asset_folder
from game.words import set_language
from game.words.events import tell
from game.words.games import game_summary, option_help, value_name
from game.words.names import listed
from game.words.reasons import ending_text, refusal_text
from scripts.assets import update_words
from scripts.assets.update_words import (
    PACKAGE,
    TRANSLATED,
    catalogue_path,
    compiled,
    domains,
    messages_by_domain,
    read_catalogue,
)
from tests.drivers.places import ROOT


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_string_is_translated_with_its_placeholders(language):
    for domain, sources in messages_by_domain().items():
        catalogue = read_catalogue(language, domain)
        for source in list(sources)[1:]:
            message = catalogue.get(forms(source.id)[0])
            assert message and all(forms(message.string)) and not message.fuzzy, f"run `make words`: {source.id}"
            assert placeholders(forms(message.string)[-1]) == placeholders(forms(source.id)[-1]), source.id


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("domain", domains())
def test_the_compiled_catalogue_is_up_to_date(language, domain):
    path = catalogue_path(language, domain).with_suffix(".mo")
    assert path.read_bytes() == compiled(read_catalogue(language, domain)), "run `make words`"


def test_a_game_may_bring_its_translations_in_a_file_of_its_own(tmp_path, monkeypatch):
    source = {"menu.py": '_("Shared")', "games/avoid.py": 'later("Shared"), later("Its own")'}
    for name, text in source.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    shutil.copytree(words.LOCALE_FOLDER, tmp_path / "locale")
    monkeypatch.setattr(words, "LOCALE_FOLDER", tmp_path / "locale")
    monkeypatch.setattr(update_words, "PACKAGE", tmp_path)
    update_words.main(["avoid"])
    own = catalogue_path("ja", "avoid")
    assert [message.id for message in read_catalogue("ja", "avoid")] == ["", "Its own"]
    assert "avoid" not in catalogue_path("ja").read_text("utf-8")
    own.write_text(own.read_text("utf-8").replace('own"\nmsgstr ""', 'own"\nmsgstr "自前"'), "utf-8")
    update_words.main()
    assert words.catalogue.__wrapped__("ja").gettext("Its own") == "自前"


def test_the_font_has_every_character_that_can_be_shown():
    trees = [ast.parse(file.read_text("utf-8")) for file in PACKAGE.rglob("*.py") if file.name != "text.py"]
    texts = [node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    files = [*asset_folder("levels").rglob("*.toml"), *words.LOCALE_FOLDER.rglob("*.po")]
    texts += [file.read_text("utf-8") for file in files]
    used = {character for text in texts if isinstance(text, str) for character in text if character.isprintable()}
    assert used - set(map(chr, TTFont(FONT_FILE).getBestCmap())) == set()


def test_every_code_and_option_has_words():
    assert all(map(refusal_text, Refusal)) and all(map(ending_text, Ending)) and all(map(game_summary, GAMES))
    assert all(tell([Event(did, Piece(0, "wolf"))], str, ["Momo"]) for did in Did)
    listed = [option for entry in GAMES.values() for option in entry.options if option.values]
    assert all(option_help(option.key) and all(map(value_name, option.values)) for option in listed)


def test_japanese_breaks_between_phrases_and_never_before_punctuation(driver):
    text = "親方様が盤のまん中に止まれば、あなたの勝ちです。親衛兵は、あとからついてきます。"
    for width in range(240, 700, 20):
        lines = wrap(text, 30, width)
        assert "".join(lines) == text
        assert all(text_width(line, 30) <= width and line[0] not in "、。はがの" for line in lines)


@pytest.mark.parametrize(
    "phrases",
    [
        "6マスにしか|とどきません。",
        "脱皮（だっぴ）は|にがてです。",
        "空挺兵の|特殊行動は、|2回までです。",
        "2つ|のこらなければ",
        "一手ずつ",
        "とじる",
    ],
)
def test_japanese_words_stay_whole(phrases):
    assert "|".join(phrases_of(phrases.replace("|", ""))) == phrases


def test_the_language_can_be_switched_in_the_middle_of_a_game(driver):
    driver.begin("kairai")
    for label in ("Menu", "Settings", "English", "もどる"):
        driver.click_on(label)
    assert words.language() == "ja"
    assert {"空挺兵", "歩兵", "密偵"} <= set(driver.texts())
    for square, name in {"c1": "親方様", "b1": "親衛兵"}.items():
        driver.point(driver.square(square))
        assert name in driver.texts()


def test_a_mistake_that_an_engine_finds_is_told_in_japanese(start_driver, tmp_path):
    start_driver(language="ja")
    roster = (asset_folder("levels") / "zbg-roster.toml").read_text("utf-8")
    (tmp_path / "mine.toml").write_text(roster.replace('".222."', '".2{2."', 1), "utf-8")
    with pytest.raises(StorageError, match=r"部隊kingdom、大駒a、1行目：'\{'は使えません"):
        load_roster(tmp_path / "mine.toml")


def test_no_sentence_hides_in_an_f_string_where_it_would_not_be_collected():
    sources = {path: path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py")}
    assert [path for path, source in sources.items() if re.search(r"\{(_|ngettext|later)\('", source)] == []


def test_japanese_lists_three_names_with_commas_alone():
    set_language("ja")
    assert [listed(["Ann", "さくらこ", "おじいちゃん"][:count]) for count in (2, 3)] == [
        "Annとさくらこ",
        "Ann、さくらこ、おじいちゃん",
    ]
