from game.shell.app import App


def offer_lesson(app: App, game_id: str) -> None:
    pass
