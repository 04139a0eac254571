from game.boards.games import Board
from game.boards.tiles.control import TileControl
from game.boards.tiles.view import TileView

BOARD = Board(TileView, TileControl)
