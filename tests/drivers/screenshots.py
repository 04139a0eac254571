"""Renders every scene, and a contact sheet of every sprite, into shots/."""

from argparse import ArgumentParser
from pathlib import Path

import pygame

from game.shell.images import SPRITES, load_sprite
from game.words import LANGUAGES
from tests.drivers.driver import Driver
from tests.drivers.tours import tours

_CELL, _COLUMNS = 120, 16


def contact_sheet(path: Path) -> None:
    names = [file.relative_to(SPRITES).with_suffix("").as_posix() for file in sorted(SPRITES.rglob("*.svg"))]
    sheet = pygame.Surface((_CELL * _COLUMNS, _CELL * -(-len(names) // _COLUMNS)))
    sheet.fill("#77809A")
    for number, name in enumerate(names):
        row, column = divmod(number, _COLUMNS)
        sheet.blit(load_sprite(name, _CELL - 8), (column * _CELL + 4, row * _CELL + 4), (0, 0, _CELL, _CELL - 8))
    pygame.image.save(sheet, path)


def readme_picture() -> None:
    """Kairai against the computer, with the lord's slide and its guard's previewed."""
    driver = Driver.start((1440, 810))
    driver.begin("kairai", "human,cpu3", moves="e1e4 a5a2")
    driver.click(driver.square("c1"))
    driver.point(driver.square("c4"))
    driver.wait(0.5)
    driver.screenshot(Path("docs/images/play.png"))
    driver.close()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", help=f"some of: {', '.join(tours())}")
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--lang", choices=list(LANGUAGES), default="en")
    parser.add_argument("--into", type=Path, default=Path("shots"))
    parser.add_argument("--readme", action="store_true", help="remake only the README's picture")
    args = parser.parse_args()
    if args.readme:
        readme_picture()
        return
    width, height = map(int, args.size.split("x"))
    for name in args.tours or tours():
        driver = Driver.start((width, height), language=args.lang)
        for sight in tours()[name](driver):
            driver.screenshot(args.into / f"{name}-{sight}.png")
        if not args.tours:
            contact_sheet(args.into / "sprites.png")
        driver.close()


if __name__ == "__main__":
    main()
