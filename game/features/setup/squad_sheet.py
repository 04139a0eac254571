"""One ZBG squad on a sheet of paper: its skill, and each major with its range."""

from pygame import FRect, Vector2

from game.boards.zbg.cards import draw_numbered_range
from game.engines.zbg.roster import MAJORS, Major, Squad
from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.layout import GAP, TIGHT, Share
from game.shell.text import LEADING
from game.ui.markers import draw_badge
from game.ui.widgets.panels import draw_paper, draw_slot
from game.words import _
from game.words.zbg import roster_name, skill_name, skill_text

_NAME_LINES = 2


def draw_squad_sheet(canvas: Canvas, paper: FRect, squad: Squad, army: str) -> None:
    draw_paper(canvas, paper)
    inside = layout.inset(paper, GAP, TIGHT + 4)
    skill = _("{skill}: {text}").format(skill=skill_name(squad.skill), text=skill_text(squad.skill))
    legend = _("A number is the level from which that square is in range.")
    size = theme.BODY if inside.height > 480 else theme.SMALL
    heights = text_height(skill, size, inside.width), Share(), text_height(legend, theme.SMALL, inside.width)
    words, majors, foot = layout.rows(inside, *heights, gap=6)
    canvas.paragraph(skill, words, size)
    canvas.paragraph(legend, foot, theme.SMALL, theme.FADED_INK)
    cards = layout.grid(majors, len(MAJORS), 4 if majors.width > 2.2 * majors.height else 2, TIGHT)
    for card, letter, major in zip(cards, MAJORS, squad.majors, strict=True):
        _draw_major(canvas, card, major, f"zbg/{army}/{squad.id}-{letter}", has_life=letter == MAJORS[0])


def _draw_major(canvas: Canvas, card: FRect, major: Major, sprite: str, has_life: bool) -> None:
    draw_slot(canvas, card)
    inside = layout.inset(card, TIGHT - 4, 4)
    name, rest = layout.cut_top(inside, min(_NAME_LINES * theme.SMALL * LEADING, inside.height / 3.4), 0)
    words = roster_name(major.name)
    if (
        major.pilot
        and text_height(both := f"{words} · {roster_name(major.pilot)}", theme.SMALL, name.width, 1.12) <= name.height
    ):
        words = both
    canvas.paragraph(words, name, theme.SMALL, own=True, leading=1.12)
    if rest.height > rest.width * 0.9:
        side = min(rest.width - TIGHT, rest.height * 0.62)
        machine, reach = layout.rows(rest, min(side, rest.height - side - TIGHT), side, gap=0)
    else:
        side = min(rest.height - 6, rest.width * 0.58)
        machine, reach = layout.columns(rest, min(side, rest.width - side), side, gap=0)
    machine = layout.fit(machine)
    canvas.sprite(sprite, machine.center, machine.width)
    if has_life:
        draw_badge(canvas, "icons/heart", Vector2(machine.topleft) + Vector2(20), 18, theme.RED)
    draw_numbered_range(canvas, reach.center, side, major.reach)
