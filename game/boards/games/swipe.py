from game.boards.arranging import SwipeLayout
from game.boards.games import Board
from game.boards.sliding.view import SwipeView

BOARD = Board(SwipeView, arrangement=SwipeLayout)
