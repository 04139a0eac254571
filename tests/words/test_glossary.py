"""The Japanese keeps to docs/glossary.md, and the game says which names and stories are ours."""

import re

import pytest

from game.engines.reasons import Ending, Refusal
from game.storage.paths import asset_folder
from game.words import set_language
from game.words.games import words_of
from game.words.goal import win_in
from game.words.puzzles import goal_text
from game.words.reasons import ending_text, refusal_text
from game.words.zbg import INVENTED_NAMES
from scripts.assets.update_words import domains, read_catalogue
from tests.drivers.places import ROOT

ROWS = [
    [cell.strip() for cell in line.strip("|").split("|")]
    for line in (ROOT / "docs" / "glossary.md").read_text("utf-8").splitlines()
    if line.startswith("| ") and not line.startswith("| English")
]
TERMS = [term for _english, terms, _never in ROWS for term in re.split("[、（）]", terms) if term]
NEVER = [word for _english, _terms, never in ROWS for word in never.split("、") if word]


def catalogue_texts():
    strings = [message.string for domain in domains() for message in read_catalogue("ja", domain) if message.id]
    return ["".join(string).replace("\u200b", "") for string in strings]


def lines_of(files):
    return [line for file in files for line in file.read_text("utf-8").splitlines() if not line.isascii()]


def level_texts():
    return lines_of(asset_folder("levels").rglob("*.toml"))


def slips_in(text):
    """A word that is part of a term, such as 駒 of 大駒, is a slip only outside that term."""
    for word in NEVER:
        holders = [term for term in TERMS if word in term]
        rest = re.sub("|".join(holders), " ", text) if holders else text
        if re.search(word.replace("…", "[ぁ-ん]"), rest):
            yield word


def test_a_slip_is_found_but_not_inside_a_term():
    assert list(slips_in("大駒とコマンドウルフ部隊をボードに戻す")) == ["ボード", "戻…"]
    assert list(slips_in("ウルフの駒")) == ["ウルフ", "駒"]


@pytest.mark.parametrize(
    "texts",
    [
        catalogue_texts,
        level_texts,
        lambda: lines_of([ROOT / "README.ja.md", *(ROOT / "docs").glob("*.ja.md")]),
    ],
    ids=["catalogue", "levels", "pages"],
)
def test_one_voice(texts):
    assert texts()
    assert [(word, text) for text in texts() for word in slips_in(text)] == []


def test_every_term_is_in_use():
    everything = "".join(catalogue_texts() + level_texts())
    assert [term for term in TERMS if term not in everything] == []


@pytest.mark.parametrize(("language", "lord", "leader"), [("en", "lord", "leader"), ("ja", "親方様", "リーダー")])
def test_kairai_has_a_lord_where_swipe_has_a_leader(language, lord, leader):
    set_language(language)
    for game, own, other in (("kairai", lord, leader), ("swipe", leader, lord)):
        for text in ending_text(Ending.CENTRE, game), refusal_text(Refusal.CENTRE_IS_LEADERS, game):
            assert own in text and other not in text


def test_the_rule_book_owns_up_to_every_name_that_we_invented():
    ours = " ".join(page.inventions for page in words_of("zbg").pages)
    assert [name for name in INVENTED_NAMES if name.removesuffix(" Musketeer") not in ours] == []
    assert len(INVENTED_NAMES) == 8


@pytest.mark.parametrize(
    ("language", "moves", "seats", "told"),
    [("en", 2, 2, "Win in 2 moves."), ("ja", 1, 2, "1手で"), ("ja", 2, 2, "3手で"), ("ja", 2, 3, "4手で")],
)
def test_japanese_counts_a_win_as_tsume_shogi_does(language, moves, seats, told):
    set_language(language)
    assert goal_text(win_in(moves), seats).startswith(told)


def test_no_sentence_names_a_mark_by_its_colour():
    colours = re.compile(r"\b(green|red|yellow|orange)\b|緑|赤い|黄色", re.IGNORECASE)
    english = [str(message.id) for domain in domains() for message in read_catalogue("ja", domain)]
    lessons = [path.read_text("utf-8") for path in (asset_folder("levels") / "lessons").rglob("*.toml")]
    assert [text for text in english + catalogue_texts() + lessons if colours.search(text)] == []
