from game.scenes.base import MenuScene


class LibraryScene(MenuScene):
    pass
