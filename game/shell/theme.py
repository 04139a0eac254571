"""The one palette, and the sizes of type."""

SMALL = 26
MEDIUM = 30
BODY = 32
LARGE = 40
TITLE = 50
HEADING = 60
"""In stage units. Nothing is written smaller than `SMALL`."""

INK = "#2A1F3D"
OUR_INK = "#0F6A78"
"""For what we have added to an author's game."""
FADED_INK = "#62536A"
NIGHT = "#14122B"
DUSK = "#1F1B45"
INDIGO = "#2E2963"
MIST = "#B9B3E6"
WHITE = "#FFFFFF"
PAPER = "#FBF1DC"
PAPER_SHADE = "#EAD9B5"
BRASS_LIGHT = "#F6D98A"
BRASS = "#D9A441"
BRASS_DARK = "#9A6A22"
RED = "#D5402B"
WINE = "#8E2440"
GREEN = "#2FD6A2"
SKY = "#56B4E9"

SEAT_COLOURS = ("#E69F00", "#0072B2", "#F7F3D0", "#A8327D")
SEAT_GLOWS = ("#FFC042", "#6CC6FF", "#FFFBE0", "#FF7FCB")
"""The seats' colours, bright enough for markers on a dark board."""
SEAT_INKS = (INK, WHITE, INK, WHITE)
"""For text on a seat's colour."""
RIGHT = "#12805F"
WRONG = "#A52A44"
"""For a tick and a cross."""
