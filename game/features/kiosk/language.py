"""The language switch, which is labelled in the language that it leads to."""

from game import words
from game.shell.app import App
from game.ui.menus import Command


def language_switch(app: App) -> Command:
    codes = list(words.LANGUAGES)
    following = codes[(codes.index(words.language()) + 1) % len(codes)]
    return Command(words.LANGUAGES[following], "globe", lambda: app.set_language(following))
