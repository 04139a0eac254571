from game.boards.move_label import label_of
from game.match import Match
from game.storage.games import load_game


def test_a_step_a_melee_and_a_shot_each_have_their_own_sign():
    match, labels = Match(load_game("zbg")), []
    for move in ["b2-b3", "b6-b5", "c2-c4", "b5-b4", "b3-b4", "d6-d5", "c4xc6", "c7-b6", "c6:b6"]:
        match.play_texts([move])
        labels.append(label_of(match).squares)
    assert labels[-3:] == ["c4×c6", "c7→b6", "c6◎b6"]
