"""The Japanese keeps to docs/glossary.md, and the game says which names and stories are ours."""

import re

import pytest

from game.engines.reasons import Ending, Refusal
from game.storage.games import load_game
from game.storage.paths import asset_folder
from game.words import set_language
from game.words.reasons import ending_text, refusal_text
from game.words.zbg import marked_name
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


def test_only_the_machines_that_the_article_names_go_unmarked():
    games = load_game("zbg", {"white": "kingdom", "black": "empire"}), load_game("zbg", {"black": "four-kings"})
    names = {marked_name(major.name) for game in games for squad in game.squads for major in squad.majors}
    assert len(names) == 12
    unmarked = {name for name in names if not name.endswith("*")}
    assert unmarked == {"Trinity Liger BA", "Geno Hydra KA", "Berserk Führer Z", "Jagd Führer"}
