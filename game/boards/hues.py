"""Which of the theme's seat colours and shapes each seat has."""

from collections.abc import Sequence

from game.core.people import COLOURS, Nameplate
from game.engines.catalog import AnyGame
from game.engines.zbg.rules import Zbg

Hues = tuple[int, ...]


def hues_of(game: AnyGame, plates: Sequence[Nameplate] = ()) -> Hues:
    """Each person's own, and those left over for the rest, so that nobody's changes when the seats turn.

    With no person, they go by seat, except that an army has the colour of its livery.
    """
    if all(plate.colour is None for plate in plates):
        return tuple(int(game.armies[seat] == "black") if isinstance(game, Zbg) else seat for seat in range(game.seats))
    return own_hues(plates)


def own_hues(plates: Sequence[Nameplate]) -> Hues:
    seats = sorted(range(len(plates)), key=lambda seat: (plates[seat].name, plates[seat].face))
    hues = dict[int, int]()
    for seat in seats:
        if (colour := plates[seat].colour) is not None and colour not in hues.values():
            hues[seat] = colour
    spare = [hue for hue in range(len(COLOURS)) if hue not in hues.values()]
    hues.update(zip([seat for seat in seats if seat not in hues], spare, strict=False))
    return tuple(hues[seat] for seat in range(len(plates)))
