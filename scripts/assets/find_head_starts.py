"""Finds a head start for each game that evens a gap of one level, and writes them to levels/head-starts.toml.

Usage: python -m scripts.assets.find_head_starts [GAME ...]

A candidate is dropped as soon as its games look one-sided, and the next is then larger or smaller. The figure that is
stored comes from further games, which had no say in the choice.
"""

import sys
import tomllib
from collections import Counter
from dataclasses import asdict
from random import Random
from statistics import mean
from typing import Any

import tomli_w

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.ai.analysis import fatal_moves, prove, tactics_of, threats
from game.ai.levels import choose_move
from game.core.cup import turn_limit
from game.core.head_start import WEAKER_SEAT, HeadStart
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from game.storage.head_starts import HEAD_STARTS, match_from
from scripts.benchmarks.contest import level_player, play_out

LEVEL = 2
"""The weaker's. Level 1 is made to let its opponent win, and a trial at level 3 would take fifteen times as long."""
SIEVES = ((4, 0.49), (8, 0.26), (16, 0.19), (40, 0.12), (80, 0.08))
"""After so many games, the weaker's score may be so far from a half."""
MEASURING_GAMES = 200
MOST_CANDIDATES = 400
LARGEST = 9
SAFE_TURNS = 3
"""The weaker must not be handed a forced win as short as this."""
_LAST_SIEVE = {game: [(140, 0.05)] for game in ("swipe", "kairai", "void", "zbg")}
"""For the games that have candidates to spare."""
_OUTLASTING = ("void", "avoid")
"""In these a move made already is a tile lost, and no help."""
_SPECIALS = "ppiis"
_MOST_WOLVES = 4
_HEADING = """# Written by `python -m scripts.assets.find_head_starts`; see docs/party.md.
# `with_it` and `without_it` are the games that level 2 won, drew and lost against level 3.
# `level_below` is the same for level 1, with it, against level 2.
"""


def heeding_warnings(match: Match[Any], level: int, seed: int) -> int:
    """The level's move, unless it ignores a threat of which it was warned. Then any move that parries it."""
    move = choose_move(match, level, seed)
    if not threats(match):
        return move
    tactics = tactics_of(match)

    def parries(move: int) -> bool:
        return not fatal_moves(tactics, match.game.play(match.state, move), 1 - match.seat, match.seat)

    others = Random(f"{seed} {match.turns}").sample(match.legal, len(match.legal))
    return next(filter(parries, [move, *others]), move)


def _limit(match: Match[Any]) -> int:
    """As in a cup."""
    return turn_limit(match.game.id) if match.game.can_stall else 0


def weakers_share(head_start: HeadStart, seed: int, level: int = LEVEL) -> float:
    match = match_from(head_start)
    match.turn_limit = _limit(match)
    players = [lambda match, seed: heeding_warnings(match, level, seed), level_player(level + 1)]
    return play_out(match, players, seed)[WEAKER_SEAT]


def even_share(game_id: str, seed: int) -> float:
    """From the usual start, with the weaker moving first."""
    match = Match(load_game(game_id))
    match.turn_limit = _limit(match)
    return play_out(match, [level_player(LEVEL), level_player(LEVEL + 1)], seed)[WEAKER_SEAT]


def _after_a_move(match: Match[Any], seat: int, chosen: bool, dice: Random) -> Match[Any]:
    """That seat has moved, out of turn if need be, and the weaker is to move."""
    game = match.game
    tactics = tactics_of(match)
    before = Match(game, tactics.with_turn(match.state, seat))
    if match.outcome or before.outcome:
        return before if before.outcome else match
    state = game.play(
        before.state, choose_move(before, 2, dice.getrandbits(30)) if chosen else dice.choice(before.legal)
    )
    return Match(game, state if tactics.is_over(state) else tactics.with_turn(state, WEAKER_SEAT))


def _with_wolves_handed_over(start: str, count: int, dice: Random) -> str:
    """So many of the stronger's leave the board, for the weaker's hand."""
    parts = start.split("2w")
    gone = dice.sample(range(1, len(parts)), count)
    board = parts[0] + "".join(("." if index in gone else "2w") + parts[index] for index in range(1, len(parts)))
    return board.replace("wolves=0,0", f"wolves={count},0")


def candidate(game_id: str, size: int, dice: Random) -> HeadStart | None:
    """With so many advantages, of kinds that are drawn by lot. None if they make no fit start."""
    game = load_game(game_id)
    start = game.write_position(game.start())
    kinds = ["setback"] if game_id in _OUTLASTING else ["move", "move"]
    if game_id == "swipe":
        kinds.append("setback")  # Moves alone lead only to draws.
    if game_id == "zbg":
        kinds = ["wolf", "wolf", "move"]
    drawn = Counter(dice.choices(kinds + ["special"] * 4 * ("uses=" in start), k=size))
    options = {}
    if drawn["setback"] and "stock" in game.options:
        options = {"stock": str(dice.choice((2, 3)))}
        game = load_game(game_id, options)
    specials = min(drawn["special"], len(_SPECIALS))
    if specials:
        left = dice.sample(_SPECIALS, len(_SPECIALS) - specials)
        start = start.rpartition(",")[0] + "," + "".join(str(left.count(role)) for role in "pis")
    wolves = min(drawn["wolf"], _MOST_WOLVES)
    match = Match(game, game.read_position(_with_wolves_handed_over(start, wolves, dice) if wolves else start))
    for _move in range(drawn["setback"]):
        match = _after_a_move(match, 1 - WEAKER_SEAT, False, dice)
    for _move in range(drawn["move"]):
        match = _after_a_move(match, WEAKER_SEAT, dice.random() < 0.7, dice)
    if match.outcome or threats(match) or prove(match, SAFE_TURNS).proved_winner is not None:
        return None
    position = game.write_position(match.state)
    return HeadStart(game_id, options, position, drawn["move"], drawn["setback"], specials, wolves)


def sifted(head_start: HeadStart) -> int:
    """0 if it passes every sieve. Otherwise 1 if the weaker needs more, and -1 if less. Draws even nothing."""
    shares: list[float] = []
    for games, slack in (*SIEVES, *_LAST_SIEVE.get(head_start.game, ())):
        shares += [weakers_share(head_start, seed) for seed in range(len(shares), games)]
        decided = [share for share in shares if share != 0.5]
        if len(decided) < (0.5 - slack) * games or not decided:
            return 1
        if abs(mean(decided) - 0.5) > slack:
            return 1 if mean(decided) < 0.5 else -1
    return 0


def _tally(shares: list[float]) -> list[int]:
    return [shares.count(share) for share in (1, 0.5, 0)]


def find(game_id: str) -> dict[str, Any]:
    dice = Random(f"{game_id} {LEVEL}")
    size = 2
    for _attempt in range(MOST_CANDIDATES):
        head_start = candidate(game_id, size, dice)
        step = sifted(head_start) if head_start else -(dice.random() < 0.2)
        if head_start and not step:
            games = MEASURING_GAMES
            entry = {key: value for key, value in asdict(head_start).items() if value and key != "game"}
            entry["with_it"] = _tally([weakers_share(head_start, seed) for seed in range(10_000, 10_000 + games)])
            entry["without_it"] = _tally([even_share(game_id, seed) for seed in range(games // 5)])
            entry["level_below"] = _tally([weakers_share(head_start, seed, LEVEL - 1) for seed in range(games // 5)])
            print(game_id, entry, flush=True)
            return entry
        size = min(LARGEST, max(1, size + step))
    raise SystemExit(f"No head start was found for {game_id}.")


def main() -> None:
    table = tomllib.loads(HEAD_STARTS.read_text("utf-8")) if HEAD_STARTS.exists() else {}
    for game_id in sys.argv[1:] or GAMES:
        table[game_id] = find(game_id)
        HEAD_STARTS.write_text(_HEADING + tomli_w.dumps(table), "utf-8")


if __name__ == "__main__":
    main()
