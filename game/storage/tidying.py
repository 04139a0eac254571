"""Undoes what chat, mail, word processors and Japanese input methods do to TOML.

Every line keeps its number, and text in quotes keeps its characters.
"""

import re
import unicodedata

FLAGS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}

_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff"
_DASHES = "ー\u2010\u2012\u2013\u2014\u2015\u2212"
_FROM_AN_INPUT_METHOD = {"、": ",", "。": ".", "・": "/", "「": "[", "」": "]"}
_SIGNS = str.maketrans(_FROM_AN_INPUT_METHOD | dict.fromkeys(_DASHES, "-") | dict.fromkeys(_INVISIBLE, ""))
_DOUBLE_QUOTES = '"“”„＂″'
_SINGLE_QUOTES = "'‘’‚＇′"

# The patterns are left as text: compiling them here would slow every start, and a clean file needs none.

# Lines. These are matched against `plain` text.
_KEY = r"[a-z][\w.-]*"
_TABLE_HEADING = r"\[+[\w. -]+\]*\s*(?:#|$)"
_KEY_AND_EQUALS = rf"""["']?{_KEY}["']?\s*="""
_STATEMENT = rf"\s*(?:{_TABLE_HEADING}|{_KEY_AND_EQUALS})"
_ASSIGNMENT = rf"(?m)^ *{_KEY} *="
_OPENS_TEXT_OR_LIST = rf"[{_DOUBLE_QUOTES}{_SINGLE_QUOTES}\[]"
_LONE_NUMBER = r"\d+ *$"
_UNMISTAKABLE_ASSIGNMENT = rf"{_ASSIGNMENT} *(?:{_OPENS_TEXT_OR_LIST}|{_LONE_NUMBER})"

# Quotes, straight or not.
_DOUBLE = f"[{_DOUBLE_QUOTES}]"
_SINGLE = f"[{_SINGLE_QUOTES}]"
_NO_DOUBLE = f"[^{_DOUBLE_QUOTES}]"
_NO_SINGLE = f"[^{_SINGLE_QUOTES}]"
_TRIPLE = _DOUBLE * 3

# What a message puts around the text.
_MAIL_QUOTING = r"(?:\s*[>＞])*"
_FENCE = r"[`｀]{3,}|^~~~+"
_FENCES_LANGUAGE = r"\w*[^\S\n]*$"
_QUOTED_ON_ONE_LINE = rf"{_DOUBLE}[^{_DOUBLE_QUOTES}\n]*{_DOUBLE}"
_FENCE_OUTSIDE_QUOTES = rf"(?m){_QUOTED_ON_ONE_LINE}|(?P<fence>{_FENCE})(?:{_FENCES_LANGUAGE})?"

# The pieces into which the text is cut.
_ESCAPE = r"\\."
_ANY_LINES = rf"(?:{_ESCAPE}|[^\\])*?"
_ANY_ONE_LINE = rf"(?:{_ESCAPE}|[^\\\n])*?"
_SPACE = rf"[ \t\xa0\u3000{_INVISIBLE}]"
_FOLLOWS_A_VALUE_OR_KEY = r"[,，、\]］」}｝#＃=＝.\n]|\Z"
_CLOSES = rf"(?={_SPACE}*(?:{_FOLLOWS_A_VALUE_OR_KEY}))"
"""After a quotation mark: it closes the text, and is not an apostrophe or a quotation within it."""
_PIECES = (
    r"[#＃](?P<comment>[^\n]*)",
    # Text in three quotes: correct, of either kind; in curly ones; never closed.
    '"""' + _ANY_LINES + '"{3,5}',
    "'''.*?'{3,5}",
    f"{_TRIPLE}(?P<triple_quoted>{_ANY_LINES}){_TRIPLE}",
    f"{_TRIPLE}.*",
    # Text in one quote: correct, of either kind; then curly, or broken over lines, or with quotes inside.
    rf'"(?:{_ESCAPE}|[^"\\\n])*"{_CLOSES}',
    rf"'[^'\n]*'{_CLOSES}",
    f"{_DOUBLE}(?P<double_quoted>{_NO_DOUBLE}*|{_ANY_ONE_LINE}){_DOUBLE}{_CLOSES}",
    rf"{_SINGLE}(?P<single_quoted>{_NO_SINGLE}*|[^\n]*?){_SINGLE}{_CLOSES}",
    # Keys, numbers and signs.
    f"(?P<unquoted>[^#＃{_DOUBLE_QUOTES}{_SINGLE_QUOTES}]+)",
    # The rest of a line whose quote is never closed.
    r"[^\n]+",
)
"""The first that fits is taken. One with no named group is left as it is."""
_PIECE = "(?s)" + "|".join(_PIECES)
_UNQUOTED_FLAG = rf"(?i)(?P<equals>= *)(?P<word>{'|'.join(FLAGS)})\b"
_ESCAPE_OR_QUOTE = rf'\\{_NO_DOUBLE}|(?P<quote>\\{_DOUBLE}|")'


def _narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SIGNS)


def plain(text: str) -> str:
    """An id, move or option value in its one spelling.

    >>> plain("　Ｃ２ーＣ３、")
    'c2-c3,'
    """
    return _narrow(text).strip().lower()


def lines_of(text: str) -> list[str]:
    return re.split("\r*\n|[\r\u2028\u2029]", text)


def is_statement(line: str) -> bool:
    """Whether a line begins a key's value or a table."""
    return bool(re.match(_STATEMENT, plain(line)))


def tidied(text: str) -> str:
    return re.sub(_PIECE, _tidied_piece, unwrapped(text))


def unwrapped(text: str) -> str:
    """Without the message that it came in."""
    return _unfenced("\n".join(_unquoted(lines_of(text))))


def _unquoted(lines: list[str]) -> list[str]:
    bare = [re.sub(_MAIL_QUOTING, "", line, count=1) for line in lines]
    depths = [plain(line.removesuffix(rest)).count(">") for line, rest in zip(lines, bare, strict=True)]
    least = min((depth for depth, line in zip(depths, bare, strict=True) if is_statement(line)), default=0)
    inside = [number for number, depth in enumerate(depths) if depth >= least]
    return [line if inside[0] <= number <= inside[-1] else "" for number, line in enumerate(bare)]


def _unfenced(text: str) -> str:
    """Text outside the fence is kept if it gives a value too, so that no part of a game is dropped unseen."""
    # The text has no carriage return by now, so one can mark each fence.
    parts = re.sub(_FENCE_OUTSIDE_QUOTES, lambda found: "\r" if found["fence"] else found[0], text).split("\r")
    if len(parts) == 1:
        return text
    for number, part in enumerate(parts):
        follows_an_opening_fence = number % 2 == 1
        is_closed = number < len(parts) - 1
        fenced = follows_an_opening_fence and (is_closed or re.search(_ASSIGNMENT, plain(part)))
        if not fenced and not re.search(_UNMISTAKABLE_ASSIGNMENT, plain(part)):
            parts[number] = "\n" * part.count("\n")
    return "".join(parts)


def _tidied_piece(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "comment":
            return "#"
        case "unquoted":
            return re.sub(_UNQUOTED_FLAG, _true_or_false, _narrow(found["unquoted"]))
        case "single_quoted":
            return _in_straight_quotes(found["single_quoted"].replace("\\", "\\\\"))
        case "double_quoted" | "triple_quoted" as kind:
            return _in_straight_quotes(found[kind])
        case _:
            return found[0]


def _true_or_false(flag: re.Match[str]) -> str:
    return flag["equals"] + ("true" if FLAGS[plain(flag["word"])] else "false")


def _in_straight_quotes(text: str) -> str:
    escaped = re.sub(_ESCAPE_OR_QUOTE, lambda found: '\\"' if found["quote"] else found[0], text)
    return f'"""{escaped}"""' if "\n" in escaped else f'"{escaped}"'
