"""What a lab run will play: its set-ups, and the games and proofs of each."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from game.engines.catalog import GAMES, AnyGame, find_game
from game.engines.options import Recipe
from game.engines.reasons import RulesError
from game.match import Match
from game.storage.games import load_game


@dataclass(frozen=True)
class LabSettings:
    games: int
    duels: int
    level: int
    seed: int
    proof_nodes: int
    after: tuple[str, ...]
    random_turns: int
    swap: bool = False
    start: str | None = None
    """The position to begin from, as it was typed."""

    @property
    def duel_levels(self) -> tuple[int, int]:
        """The stronger, then the weaker."""
        stronger = max(self.level, 2)
        return stronger, stronger - 1


@dataclass(frozen=True)
class Setup:
    recipe: Recipe
    seats: int
    typed: dict[str, str]
    """The options as given, which unlike the recipe's include a roster's path."""
    swept: dict[str, str]


class TaskKind(Enum):
    PROOF = auto()
    SELF_PLAY = auto()
    DUEL = auto()


@dataclass(frozen=True)
class Task:
    """Plain data whose result is the same in any process."""

    kind: TaskKind
    number: int
    setup_index: int
    recipe: Recipe
    settings: LabSettings


def describe(options: Mapping[str, str]) -> str:
    return " ".join(f"{key}={value}" for key, value in options.items())


def match_after(game: AnyGame, after: Sequence[str], start: str | None = None) -> Match[Any]:
    match = Match(game, None if start is None else game.read_position(start))
    if match.outcome:
        raise RulesError("the game is over before it begins")
    match.play_texts(after)
    if match.outcome:
        raise RulesError("the game is over after the moves of --after")
    return match


def _every_value(game_id: str, key: str) -> tuple[str, ...]:
    known = {option.key: option.values for option in GAMES[game_id].options}
    if key not in known and not (key == "roster" and GAMES[game_id].needs_roster):
        raise RulesError(f"{game_id} has no option {key!r}: it has {', '.join(known)}")
    if not known.get(key):
        raise RulesError(f"option {key} has too many values to sweep: list them, as in --sweep {key}=A,B")
    return known[key]


def plan_setups(
    game_id: str,
    fixed: Mapping[str, str],
    sweeps: Sequence[tuple[str, tuple[str, ...]]],
    after: Sequence[str],
    start: str | None = None,
) -> tuple[list[Setup], list[str]]:
    """Every combination that can be played, and a note on each that cannot. A sweep with no values takes them all."""
    game_id = find_game(game_id)
    axes: dict[str, tuple[str, ...]] = {}
    for key, values in sweeps:
        if key in axes or key in fixed:
            raise RulesError(f"option {key} is given twice: use one --set or one --sweep")
        axes[key] = values or _every_value(game_id, key)
    setups: list[Setup] = []
    refused: list[tuple[dict[str, str], RulesError]] = []
    for values in itertools.product(*axes.values()):
        swept = dict(zip(axes, values, strict=True))
        try:
            game = load_game(game_id, {**fixed, **swept})
            match_after(game, after, start)
            setups.append(Setup(game.recipe, game.seats, {**fixed, **swept}, swept))
        except RulesError as error:
            refused.append((swept, error))
    # A typed value that fits no combination is a mistake, not a gap in the table.
    unused = {(key, value) for key, values in sweeps for value in values}
    unused -= {pair for setup in setups for pair in setup.swept.items()}
    for swept, refusal in refused:
        if not setups or unused & set(swept.items()):
            raise refusal
    return setups, [f"{describe(swept)}: {refusal}" for swept, refusal in refused]


def _duels(setup: Setup, settings: LabSettings) -> int:
    """Rounded up, so that the stronger level sits in every seat equally often."""
    return -(-settings.duels // setup.seats) * setup.seats


def count_tasks(setups: Sequence[Setup], settings: LabSettings) -> int:
    proofs = 1 if settings.proof_nodes else 0
    return sum(proofs + settings.games + _duels(setup, settings) for setup in setups)


def tasks(setups: Sequence[Setup], settings: LabSettings) -> Iterator[Task]:
    """A game of each set-up at a time, so that an interrupted run has something on all of them."""
    for number in range(max(1, settings.games, *(_duels(setup, settings) for setup in setups))):
        for index, setup in enumerate(setups):
            if number < settings.games:
                yield Task(TaskKind.SELF_PLAY, number, index, setup.recipe, settings)
            if number < _duels(setup, settings):
                yield Task(TaskKind.DUEL, number, index, setup.recipe, settings)
            if number == 0 and settings.proof_nodes:
                yield Task(TaskKind.PROOF, number, index, setup.recipe, settings)
