"""The one message beside the board: what there is to say, and which of it a player needs most."""

from dataclasses import dataclass, replace

from pygame import FRect

from game.boards.profile import Profile
from game.boards.view import AnyView
from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.devices import Devices
from game.shell.intents import Action, Device
from game.shell.layout import TIGHT, TOUCH
from game.table.message_card import NEWS, PAPER, PLAQUE, WARNING, MessageCard, draw_message_card, speaker_picture
from game.ui.puppets import Pose, draw_standing_puppet
from game.ui.widgets.controls import draw_face
from game.words import _, language

TUTOR = "nano-guard"
_PAGE_SECONDS = 5
_NOTICE = 112
_LEAST_CARD = 84
_TALLEST_TUTOR = 240


@dataclass(frozen=True)
class Narration:
    """A character's words: a lesson's, a puzzle's or a rival's, or a demo's caption."""

    words: str
    verdict: bool | None = None
    """Whether the words praise a move or fault it. None while they only instruct."""
    heading: str = ""
    speaker: str = TUTOR
    """Empty for one who is on show already."""
    progress: tuple[int, int] | None = None
    """How many steps are done, and how many there are."""
    onward: str = ""
    """What a click here now does."""
    mood: str = ""
    """The speaker's, where there is no verdict to give one."""


@dataclass(frozen=True)
class Message:
    text: str = ""
    """What has happened, or what a move would do."""
    alarming: bool = False
    prompts: tuple[tuple[Action, str], ...] = ()
    device: Device | None = None
    """Whose buttons the prompts show, if not those of the device last used."""
    narration: Narration | None = None
    how: str = ""
    """How to go on with the move."""
    profile: Profile | None = None
    """Of the piece that the player is looking at."""


def notice_area(area: FRect, view: AnyView) -> FRect:
    """The top of the message area, clear of any chips."""
    foot = min((rect.top - TIGHT for rect in view.chips_beside_the_board().values()), default=area.bottom)
    return FRect(area.topleft, (area.width, min(_NOTICE, foot - area.top)))


def draw_tutor_saying(canvas: Canvas, room: FRect, words: str, mood: str = "") -> None:
    """For a sheet of paper that holds only a few words. The tutor stands above them, if there is room."""
    height = min(room.height, text_height(words, theme.MEDIUM, room.width))
    side = min(_TALLEST_TUTOR, room.height - height - TIGHT)
    if side >= _LEAST_CARD:
        above, room = layout.rows(room, side, height, gap=TIGHT)
        draw_standing_puppet(canvas, TUTOR, layout.fit(above), Pose(mood))
    canvas.paragraph(words, room, theme.MEDIUM)


def _spoken(narration: Narration, aside: str, trivia: str) -> MessageCard:
    verdict = narration.verdict
    look = PAPER if verdict is None else replace(PAPER, border=theme.RIGHT if verdict else theme.WRONG)
    mood = narration.mood if verdict is None else "happy" if verdict else "surprised"
    pictures = (speaker_picture(narration.speaker, mood, verdict),) if narration.speaker else ()
    return MessageCard(narration.words, look, narration.heading, aside, pictures, narration.progress, trivia)


def card_for(message: Message, view: AnyView) -> MessageCard:
    """A speaker comes first; then a warning, a special move, other news, a piece's rule, and how to move."""
    profile = message.profile
    how = message.how if view.picked else ""
    if message.narration:
        about = _("{option}: {value}").format(option=profile.name, value=profile.rule) if profile else ""
        news = view.proclamation or message.text or how
        return _spoken(message.narration, "\n".join(filter(None, (view.notice, news))), about)
    if message.alarming:
        return MessageCard(message.text, WARNING, view.notice)
    if view.proclamation and not view.picked:
        return MessageCard(view.proclamation, NEWS, view.notice)
    if profile and not (message.text or view.notice or view.chips()):
        return MessageCard(profile.rule, PAPER, profile.name, how, profile.pictures)
    return MessageCard(message.text or message.how, NEWS if view.notice else PLAQUE, view.notice)


def draw_message(canvas: Canvas, area: FRect, view: AnyView, devices: Devices, message: Message) -> None:
    device = message.device or devices.last
    keys = [devices.label(action, device) for action, _text in message.prompts]
    chips = view.chips()
    page = int(view.clock / _PAGE_SECONDS)

    def paint() -> None:
        room = area
        onward = message.narration.onward if message.narration else ""
        if rects := view.chips_beside_the_board():
            room = layout.cut_bottom(room, room.bottom - min(rect.top for rect in rects.values()), 5)[1]
            view.draw_chips(canvas, rects)
        elif onward and not any(keys) and room.height >= TOUCH + TIGHT + _LEAST_CARD:
            row, room = layout.cut_bottom(room, TOUCH + 6, 8)
            button = layout.at_most(row, 340, TOUCH)
            draw_face(canvas, button, focused=False, primary=True)
            canvas.text(f"{onward} →", button.center, theme.MEDIUM)
        draw_message_card(canvas, room, card_for(message, view), devices, message.prompts, device, page)

    seen = (view.proclamation, view.notice, bool(view.picked), chips, chips and view.choosing.pointed)
    canvas.patch("message", area, (message, keys, device.style, seen, page, language()), paint)
