"""The order in which unfinished games and cups were last taken up, which decides what Continue offers."""

from game.storage.ledger.ledger import Ledger


def recency(ledger: Ledger, game_or_cup: str) -> float:
    """The greater, the later."""
    turn = ledger.value("SELECT turn FROM under_way WHERE id = ?", game_or_cup)
    return float("-inf") if turn is None else float(turn)


def bring_to_the_front(ledger: Ledger, game_or_cup: str) -> None:
    if ledger.value("SELECT id FROM under_way ORDER BY turn DESC LIMIT 1") != game_or_cup:
        statement = "INSERT OR REPLACE INTO under_way SELECT ?, 1 + coalesce(max(turn), 0) FROM under_way"
        ledger.execute(statement, game_or_cup)
