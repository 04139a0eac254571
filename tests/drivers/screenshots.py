"""Renders every scene and sprite into shots/, or some scenes in several shapes onto one sheet."""

import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from itertools import product
from pathlib import Path

import pygame

from game.shell.images import SPRITES, load_sprite
from game.words import LANGUAGES
from tests.drivers.driver import Driver
from tests.drivers.layout_checks import SHAPES, TIGHTEST, faults_on_screen
from tests.drivers.tours import tours
from tests.drivers.vision import VISIONS, as_seen

_CELL, _COLUMNS = 120, 16
_README_SIGHTS = (("menus", "select"), ("ladder", "ladder-game"), ("play", "zbg"), ("cup", "podium"))
_SHORTER_SIDE, _SHEET_WIDTH, _GUTTER = 540, 2000, 12


def contact_sheet(path: Path) -> None:
    names = [file.relative_to(SPRITES).with_suffix("").as_posix() for file in sorted(SPRITES.rglob("*.svg"))]
    sheet = pygame.Surface((_CELL * _COLUMNS, _CELL * -(-len(names) // _COLUMNS)))
    sheet.fill("#77809A")
    for number, name in enumerate(names):
        row, column = divmod(number, _COLUMNS)
        sheet.blit(load_sprite(name, _CELL - 8), (column * _CELL + 4, row * _CELL + 4), (0, 0, _CELL, _CELL - 8))
    pygame.image.save(sheet, path)


def _pictures(tour: str, sights: Sequence[str], shape: str, language: str, vision: str) -> Iterator[pygame.Surface]:
    """Also prints the faults of each."""
    driver, awaited = (SHAPES | TIGHTEST)[shape].start(language), set(sights)
    try:
        for sight in tours()[tour](driver):
            if any(fnmatch(sight, pattern) for pattern in sights):
                for fault in faults_on_screen(driver):
                    print(f"{sight}, {shape}, {language}: {fault}")
                driver.app.draw()
                screen = as_seen(driver.app.window.canvas.surface, vision)
                yield pygame.transform.smoothscale_by(screen, _SHORTER_SIDE / min(screen.size))
            awaited.discard(sight)
            if not awaited:
                break
    finally:
        driver.close()


def sheet_of(pictures: Sequence[pygame.Surface]) -> pygame.Surface:
    """The upright pictures follow the others, so that a row's are of one height."""
    places, row = [], pygame.Rect()
    for picture in sorted(pictures, key=lambda picture: picture.height > 1.4 * picture.width):
        if row.width + picture.width > _SHEET_WIDTH:
            row = pygame.Rect(0, row.bottom + _GUTTER, 0, 0)
        places.append((picture, row.topright))
        row.size = (row.width + picture.width + _GUTTER, max(row.height, picture.height))
    sheet = pygame.Surface((_SHEET_WIDTH, row.bottom))
    sheet.fill("#77809A")
    sheet.fblits(places)
    return sheet


def readme_pictures() -> None:
    """The GIF is what the `picture` command makes of docs/images/game.toml."""
    subprocess.run([sys.executable, "main.py", "picture", "docs/images/game.toml", "docs/images/game.gif"], check=True)
    pictures = [each for tour, sight in _README_SIGHTS for each in _pictures(tour, [sight], "wide", "en", "usual")]
    sheet = pygame.Surface((2 * pictures[0].width, 2 * pictures[0].height))
    for number, picture in enumerate(pictures):
        sheet.blit(picture, (number % 2 * picture.width, number // 2 * picture.height))
    pygame.image.save(sheet, "docs/images/screens.jpg")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", help=f"some of: {', '.join(tours())}")
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--lang", choices=list(LANGUAGES), nargs="+", default=["en"])
    parser.add_argument(
        "--sights", nargs="+", help="names or patterns: draw these on sheet.png, and print their faults"
    )
    parser.add_argument(
        "--shapes", choices=list(SHAPES | TIGHTEST), nargs="+", default=["wide", "huge", "half", "tall"]
    )
    parser.add_argument("--vision", choices=VISIONS, default="usual", help="show the sheet as those eyes see it")
    parser.add_argument("--into", type=Path, default=Path("shots"))
    parser.add_argument("--readme", action="store_true", help="remake only the README's pictures")
    args = parser.parse_args()
    if args.readme:
        readme_pictures()
        return
    if args.sights:
        runs = product(args.tours or tours(), args.shapes, args.lang)
        pictures = [
            each
            for tour, shape, language in runs
            for each in _pictures(tour, args.sights, shape, language, args.vision)
        ]
        args.into.mkdir(parents=True, exist_ok=True)
        pygame.image.save(sheet_of(pictures), args.into / "sheet.png")
        return
    width, height = map(int, args.size.split("x"))
    for name, language in product(args.tours or tours(), args.lang):
        driver = Driver.start((width, height), language=language)
        for sight in tours()[name](driver):
            driver.screenshot(args.into / f"{name}-{sight}-{language}.png")
        if not args.tours:
            contact_sheet(args.into / "sprites.png")
        driver.close()


if __name__ == "__main__":
    main()
