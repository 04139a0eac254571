from game.scenes.base import MenuScene


class LearnScene(MenuScene):
    pass
