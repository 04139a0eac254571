from game.scenes.base import MenuScene


class GalleryScene(MenuScene):
    pass
