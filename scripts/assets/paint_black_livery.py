"""Repaint ZBG's white machines in the black livery. Run it after editing anything in sprites/zbg/white."""

import re
from pathlib import Path

MACHINES = Path(__file__).resolve().parents[2] / "sprites" / "zbg"

# Colours that are not listed (the outline, brass and teeth) are the same in both armies.
BLACK_FOR_WHITE = {
    # Armour. Its glint becomes the rim light that lifts a dark machine off the floor.
    "#FFFDF2": "#545A8E",
    "#F7F3D0": "#363963",
    "#DFCFA4": "#252647",
    "#FFFFFE": "#B4C8F5",
    # Muzzles stay pale, so that faces can be read.
    "#FFFCF0": "#8F99C6",
    "#E8DAB2": "#5C6396",
    # Armour on the far side
    "#D3C6A2": "#35365F",
    "#A99A84": "#2B2950",
    "#E6DBB9": "#8C9CD4",
    # Trim
    "#FFC640": "#94DBFF",
    "#E69F00": "#56B4E9",
    "#D57800": "#2F86CB",
    "#FFE9A3": "#DDF4FF",
    # Trim on the far side
    "#D98600": "#3A8FCB",
    "#A85610": "#235A9B",
    "#F2A72B": "#6FC0EE",
    # Bare steel is paler, or it would merge with the armour.
    "#8583A3": "#B9BFD6",
    "#4A4668": "#6F7496",
    "#B4B3CF": "#E6EAF7",
    # Silver is tarnished, or the Silver General would pass for White's.
    "#FAFCFF": "#B7C0DC",
    "#C9D0E0": "#7C84AE",
    "#8D96B5": "#4F5483",
    # Eyes and reactors
    "#FFF08A": "#B5FAFF",
    "#FFAE1F": "#35C6F5",
    "#FFB833": "#4FD8FF",
}


def repaint(svg: str) -> str:
    return re.sub(r"#[0-9A-Fa-f]{6}\b", lambda colour: BLACK_FOR_WHITE.get(colour[0].upper(), colour[0]), svg)


def main() -> None:
    (MACHINES / "black").mkdir(exist_ok=True)
    for white in sorted((MACHINES / "white").glob("*.svg")):
        black = MACHINES / "black" / white.name
        black.write_text(repaint(white.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
