"""Which control does what. A control is named `key:<scancode>`, `button:<n>`, `axis:<n><sign>` or `hat:<side>`."""

from pygame import constants as sdl

from game.shell.intents import Action, Device, Intent, Style
from game.shell.keys import printed_on
from game.shell.steering import WAYS
from game.storage.settings import Settings

_KEYS = {
    Action.UP: (sdl.KSCAN_UP, sdl.KSCAN_W),
    Action.DOWN: (sdl.KSCAN_DOWN, sdl.KSCAN_S),
    Action.LEFT: (sdl.KSCAN_LEFT, sdl.KSCAN_A),
    Action.RIGHT: (sdl.KSCAN_RIGHT, sdl.KSCAN_D),
    Action.CONFIRM: (sdl.KSCAN_RETURN, sdl.KSCAN_SPACE, sdl.KSCAN_KP_ENTER),
    Action.BACK: (sdl.KSCAN_ESCAPE, sdl.KSCAN_BACKSPACE),
    Action.MENU: (sdl.KSCAN_P,),
    Action.PREVIOUS: (sdl.KSCAN_Q,),
    Action.NEXT: (sdl.KSCAN_E, sdl.KSCAN_TAB),
    Action.UNDO: (sdl.KSCAN_Z,),
    Action.REDO: (sdl.KSCAN_X,),
    Action.HINT: (sdl.KSCAN_H,),
    Action.EXTRA: (sdl.KSCAN_F,),
    Action.RULES: (sdl.KSCAN_R, sdl.KSCAN_F1),
}
_KEYBOARD = {action: [f"key:{code}" for code in codes] for action, codes in _KEYS.items()}
_PAD = {
    Action.UP: [f"button:{sdl.CONTROLLER_BUTTON_DPAD_UP}"],
    Action.DOWN: [f"button:{sdl.CONTROLLER_BUTTON_DPAD_DOWN}"],
    Action.LEFT: [f"button:{sdl.CONTROLLER_BUTTON_DPAD_LEFT}"],
    Action.RIGHT: [f"button:{sdl.CONTROLLER_BUTTON_DPAD_RIGHT}"],
    Action.CONFIRM: [f"button:{sdl.CONTROLLER_BUTTON_A}"],
    Action.BACK: [f"button:{sdl.CONTROLLER_BUTTON_B}"],
    Action.MENU: [f"button:{sdl.CONTROLLER_BUTTON_START}"],
    Action.PREVIOUS: [f"button:{sdl.CONTROLLER_BUTTON_LEFTSHOULDER}"],
    Action.NEXT: [f"button:{sdl.CONTROLLER_BUTTON_RIGHTSHOULDER}"],
    Action.UNDO: [f"axis:{sdl.CONTROLLER_AXIS_TRIGGERLEFT}+"],
    Action.REDO: [f"axis:{sdl.CONTROLLER_AXIS_TRIGGERRIGHT}+"],
    Action.HINT: [f"button:{sdl.CONTROLLER_BUTTON_Y}"],
    Action.EXTRA: [f"button:{sdl.CONTROLLER_BUTTON_X}"],
    Action.RULES: [f"button:{sdl.CONTROLLER_BUTTON_BACK}"],
}
# A guess that lets a stick which SDL does not know reach the menus before it is set up.
_UNMAPPED = {
    Action.UP: ["hat:up", "axis:1-"],
    Action.DOWN: ["hat:down", "axis:1+"],
    Action.LEFT: ["hat:left", "axis:0-"],
    Action.RIGHT: ["hat:right", "axis:0+"],
    Action.CONFIRM: ["button:0"],
    Action.BACK: ["button:1"],
}
BINDABLE = tuple(_KEYS)

_PAD_LABELS = {
    Style.XBOX: ("A", "B", "X", "Y", "View", "Guide", "Menu", "LS", "RS", "LB", "RB", "LT", "RT"),
    Style.PLAYSTATION: ("×", "○", "□", "△", "Share", "PS", "Options", "L3", "R3", "L1", "R1", "L2", "R2"),
    Style.NINTENDO: ("A", "B", "X", "Y", "−", "Home", "＋", "LS", "RS", "L", "R", "ZL", "ZR"),
}
_LABELLED_CONTROLS = (*(f"button:{number}" for number in range(11)), "axis:4+", "axis:5+")
_ARROWS = {Action.UP: "↑", Action.DOWN: "↓", Action.LEFT: "←", Action.RIGHT: "→"}


def bindings_of(device: Device, settings: Settings) -> dict[Action, list[str]]:
    """Each action's controls, the one to show first. A control that the player has rebound loses its usual action."""
    usual = _UNMAPPED if device.style is Style.UNMAPPED else _PAD if device.is_pad else _KEYBOARD
    chosen = settings.bindings.get(device.model, {})
    return {
        action: [chosen[action]] if action in chosen else [c for c in usual.get(action, []) if c not in chosen.values()]
        for action in BINDABLE
    }


def rebind(device: Device, settings: Settings, action: Action, control: str) -> None:
    """An action that had this control takes the freed one, so that none is left out of reach."""
    before = bindings_of(device, settings)
    chosen = settings.bindings.setdefault(device.model, {})
    for other, controls in before.items():
        if other is not action and controls == [control]:
            chosen.pop(other, None)
            if before[action]:
                chosen[other.value] = before[action][0]
    chosen[action.value] = control


def control_label(device: Device, control: str) -> str:
    """What is printed on that key or button."""
    for action, arrow in _ARROWS.items():
        if control in (_KEYBOARD[action][0], _UNMAPPED[action][0]):
            return arrow
        if control == (_UNMAPPED[action][1] if device.style is Style.UNMAPPED else _PAD[action][0]):
            return arrow
    kind, _, number = control.partition(":")
    if kind == "key" and number.isdecimal():
        return printed_on(int(number))
    if device.style in _PAD_LABELS and control in _LABELLED_CONTROLS:
        return _PAD_LABELS[device.style][_LABELLED_CONTROLS.index(control)]
    return str(int(number) + 1) if number.isdecimal() else number


def is_joining(intent: Intent, settings: Settings) -> bool:
    """Whether a pad with no seat asks for one: by any button but those that let it get about and get out."""
    if intent.action is not Action.CONTROL or not intent.device.is_pad or not intent.text.startswith("button"):
        return False
    bindings = bindings_of(intent.device, settings)
    return all(intent.text not in bindings[action] for action in (Action.BACK, *WAYS))
