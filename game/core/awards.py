"""Something true for each entrant of a finished cup."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.core.cup import PLAY_OFF_GAME, Cup, Feat, Placings, Round
from game.core.result import ranked


class Honour(Enum):
    """From the most telling to the least."""

    COMEBACK = auto()
    """Climbed the most places. Its number is the lowest placing that they had."""
    QUICKEST_WIN = auto()
    """Its number is their own moves."""
    BEST_DEFENCE = auto()
    """Its number is the threats that they stopped."""
    MOST_WINS = auto()
    GIANT_KILLER = auto()
    """Finished a match ahead of the one winner of the cup."""
    EARLY_LEAD = auto()
    """Led alone after the game of that number."""
    WIN = auto()
    ESCAPE = auto()
    STAYER = auto()
    """Its number is all the moves that they made."""
    TOOK_PART = auto()
    """Its number is their points."""


@dataclass(frozen=True)
class Award:
    honour: Honour
    number: int = 0
    game: str = ""


def _lowest_placing(cup: Cup, place: int) -> int:
    """After any round that they played."""
    rounds = range(cup.arrivals.get(place, 0) + 1, len(cup.rounds) + 1)
    return max((ranked(cup.totals(count)[: cup.field_in(count - 1)])[place] for count in rounds), default=0)


def _all_rounds(cup: Cup) -> list[Round]:
    return [*cup.rounds, Round(PLAY_OFF_GAME, (cup.play_off,), cup.play_off_feats)] if cup.play_off else cup.rounds


def _feats(cup: Cup, place: int) -> list[tuple[str, Feat]]:
    return [(played.game, feat) for played in _all_rounds(cup) for feat in played.feats if feat.place == place]


def _own_results(played: Round, place: int) -> list[Placings]:
    """None, if somebody else played for them in that round."""
    results = [placings for placings in played.results if placings[place]]
    return results if len(results) == sum(feat.place == place for feat in played.feats) else []


def _games_won(cup: Cup, place: int) -> list[str]:
    results = ((played.game, placings) for played in _all_rounds(cup) for placings in _own_results(played, place))
    return [game for game, placings in results if placings[place] == 1 and placings.count(1) == 1]


def _earned(cup: Cup, place: int) -> Iterator[Award]:
    """All that is true of them. The last always is."""
    standings = cup.standings()

    def climb(who: int) -> int:
        return _lowest_placing(cup, who) - standings[who]

    def speed(who: int) -> float:
        return max((1 / max(1, feat.moves) for _game, feat in _feats(cup, who) if feat.won), default=0)

    def escapes(who: int) -> int:
        return sum(feat.escapes for _game, feat in _feats(cup, who))

    def excels(measure: Callable[[int], float]) -> bool:
        return all(measure(place) > max(0, measure(other)) for other in range(len(cup.entrants)) if other != place)

    won = _games_won(cup, place)
    if excels(climb):
        yield Award(Honour.COMEBACK, _lowest_placing(cup, place))
    if excels(speed):
        yield Award(Honour.QUICKEST_WIN, *min((feat.moves, game) for game, feat in _feats(cup, place) if feat.won))
    if excels(escapes):
        yield Award(Honour.BEST_DEFENCE, escapes(place))
    if excels(lambda who: len(_games_won(cup, who))):
        yield Award(Honour.MOST_WINS, len(won))
    for number, played in enumerate(cup.rounds, 1):
        champion = standings.index(1)
        if standings.count(1) == 1 and any(each[place] < each[champion] for each in _own_results(played, place)):
            yield Award(Honour.GIANT_KILLER, game=played.game)
        leaders = ranked(cup.totals(number))
        if number < len(cup.rounds) and leaders[place] == 1 and leaders.count(1) == 1:
            yield Award(Honour.EARLY_LEAD, number)
    if won:
        yield Award(Honour.WIN, game=won[-1])
    if escapes(place):
        yield Award(Honour.ESCAPE, escapes(place))
    if moves := sum(feat.moves for _game, feat in _feats(cup, place)):
        yield Award(Honour.STAYER, moves)
    yield Award(Honour.TOOK_PART, cup.totals()[place])


def awards_of(cup: Cup) -> list[Award]:
    """One for each entrant. Whoever has the least to choose from has first pick, so that few are alike."""
    earned = [sorted(_earned(cup, place), key=lambda award: award.honour.value) for place in range(len(cup.entrants))]
    given: dict[int, Award] = {}
    for place in sorted(range(len(earned)), key=lambda place: len(earned[place])):
        taken = {award.honour for award in given.values()}
        fresh = [award for award in earned[place][:-1] if award.honour not in taken]
        given[place] = (fresh or earned[place])[0]
    return [given[place] for place in range(len(earned))]
