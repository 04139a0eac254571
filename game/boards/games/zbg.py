from game.boards.arranging import ZbgRows
from game.boards.games import Board
from game.boards.zbg.view import ZbgView

BOARD = Board(ZbgView, arrangement=ZbgRows)
