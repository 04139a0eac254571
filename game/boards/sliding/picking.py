"""Entering a Swipe or Kairai move: the piece, then where it ends."""

from game.boards.picker import CHIP, SQUARE, Chip, Path, Pick, Picking, on
from game.engines.events import Did
from game.engines.kairai import INFANTRY, PARATROOPER, SPY, Kairai, special_move
from game.engines.reasons import Refusal
from game.engines.sliding import SlidingGame, SlidingState, slide_move
from game.words import _

_SLIDE = Pick(CHIP, name="slide")
_DROP = Pick(CHIP, name="drop")
_HIDDEN_REASONS = (Refusal.SPY_HELD, Refusal.GUARD_ON_CENTRE, Refusal.CENTRE_IS_LEADERS)


class SlidingPicking(Picking[SlidingState]):
    def __init__(self, game: SlidingGame) -> None:
        self._game = game

    def paths(self, state: SlidingState, legal: list[int]) -> dict[Path, int]:
        paths: dict[Path, int] = {}
        squares = {stack[0]: square for square, stack in self._game.layout(state).items()}
        for move in legal:
            event = next(e for e in self._game.events(state, move) if e.did not in (Did.PUSHED, Did.FOLLOWED))
            path: Path = (on(event.origin), on(event.target))
            if path in paths:
                # The paratrooper can slide there too. Only one of the two spends a use, so the player must say.
                slide, drop = (paths.pop(path), move) if event.did is Did.PARACHUTED else (move, paths.pop(path))
                paths |= {(*path, _SLIDE): slide, (*path, _DROP): drop}
            else:
                paths[path] = move
            if event.did is Did.PUPPETED:
                paths[on(squares[self._game.piece(state.seat * len(self._game.kinds) + SPY)]), *path] = move
        return paths

    def slides(self, state: SlidingState, origin: int, legal: list[int]) -> dict[int, int]:
        firsts = {move: self._game.events(state, move)[0] for move in legal}
        return {
            event.target: move
            for move, event in firsts.items()
            if event.origin == origin and event.did in (Did.SLID, Did.PUPPETED)
        }

    def refusal(self, state: SlidingState, picked: Path, pick: Pick) -> Refusal | None:
        layout = self._game.layout(state)
        if pick.sort != SQUARE:
            return None
        if not picked:
            if pick.number in layout and layout[pick.number][0].seat == state.seat:
                # It has no move at all. Any reason other than being hemmed in is the one worth telling.
                reasons = {
                    self._game.refusal(state, slide_move(pick.number, end)) for end in range(self._game.grid.size)
                }
                return next((reason for reason in _HIDDEN_REASONS if reason in reasons), Refusal.BLOCKED)
            return self._game.refusal(state, slide_move(pick.number, pick.number))
        origin = next(square.number for square in reversed(picked) if square.number in layout)
        piece = layout[origin][0]
        there = layout.get(pick.number)
        move = slide_move(origin, pick.number)
        if piece.seat != state.seat:
            move = special_move(SPY, pick.number)
        elif piece.kind == "infantry" and there and there[0].seat != state.seat:
            move = special_move(INFANTRY, pick.number)
        elif piece.kind == "paratrooper":
            drop = special_move(PARATROOPER, pick.number)
            if drop not in self._game.moves(state) and self._game.grid.way(origin, pick.number) < 0:
                move = drop
        return None if move in self._game.moves(state) else self._game.refusal(state, move)

    def prompt(self, state: SlidingState, picked: Path) -> str:
        if not picked:
            return _("Choose a piece to slide.")
        stack = self._game.layout(state).get(picked[-1].number)
        if stack is None:
            return _("Slide there, or spend a drop?")
        if stack[0].seat != state.seat:
            return _("Your spy pulls the strings: choose where the enemy spy slides.")
        if isinstance(self._game, Kairai) and self._game.held_square(state) == picked[-1].number:
            return _("Your spy is tied up for this turn, but it can still move the enemy spy.")
        return _("Choose where it goes.")

    def chip(self, state: SlidingState, pick: Pick, barred: bool) -> Chip:
        if pick == _SLIDE:
            return Chip("icons/right", _("Slide"))
        return Chip("kairai/badges/paratrooper", _("Drop in"), is_picture=True)

    def stops(self, state: SlidingState, options: list[Pick]) -> list[Pick]:
        """An opponent's piece may be looked at, for its slides."""
        theirs = [on(square) for square, stack in self._game.layout(state).items() if stack[-1].seat != state.seat]
        return list(dict.fromkeys([*options, *theirs]))

    def aims(self, picked: Path) -> bool:
        return bool(picked)
