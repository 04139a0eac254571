"""Each game's rule book. A new game's pages are entered here."""

from game.words.rule_book import sliding, tiles, zbg
from game.words.rule_book.page import Page

PAGES: dict[str, tuple[Page, ...]] = {
    "swipe": sliding.SWIPE,
    "kairai": sliding.KAIRAI,
    "void": tiles.VOID,
    "tic-tac-void": tiles.TIC_TAC_VOID,
    "avoid": tiles.AVOID,
    "four-in-a-row-void": tiles.FOUR_IN_A_ROW_VOID,
    "zbg": zbg.ZBG,
}
