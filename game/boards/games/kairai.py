from game.boards.arranging import KairaiRows
from game.boards.games import Board
from game.boards.sliding.kairai_view import KairaiView

BOARD = Board(KairaiView, arrangement=KairaiRows)
