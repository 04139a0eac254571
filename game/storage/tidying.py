"""Undoes what chat, mail, word processors and Japanese input methods do to TOML.

Every line keeps its number, and text in quotes keeps its characters.
"""

import re
import unicodedata

_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff"
# Dashes, and what an input method gives for the keys , . / [ ] and -
_SIGNS = str.maketrans("、。・「」ー\u2010\u2012\u2013\u2014\u2015\u2212", ",./[]-------", _INVISIBLE)
# The patterns are left as text: compiling them here would slow every start, and a clean file needs none.
_STATEMENT = r"""\s*(?:\[+[\w. -]+\]*\s*(?:#|$)|["']?[a-z][\w.-]*["']?\s*=)"""
_MAIL_QUOTING = r"(?:\s*[>＞])*"

_DOUBLE, _SINGLE = '"“”„＂″', "'‘’‚＇′"
_FENCE = rf"(?m)[{_DOUBLE}][^{_DOUBLE}\n]*[{_DOUBLE}]|([`｀]{{3,}}|^~~~+)(?:\w*[^\S\n]*$)?"
_VALUE = r"(?m)^ *[a-z][\w.-]* *="
_SURE_VALUE = rf"{_VALUE} *(?:[{_DOUBLE}{_SINGLE}\[]|\d+ *$)"
_ENDS_HERE = rf"(?=[ \t\xa0\u3000{_INVISIBLE}]*(?:[,，、\]］」}}｝#＃=＝.\n]|\Z))"
# A comment, then text in quotes of each kind, then what lies between. A piece with no name is left as it is.
_PIECE = rf"""(?xs)
      [#＃](?P<comment>[^\n]*)
    | "{{3}}(?:\\.|[^\\])*?"{{3,5}} | '{{3}}.*?'{{3,5}}
    | [{_DOUBLE}]{{3}}(?P<long>(?:\\.|[^\\])*?)[{_DOUBLE}]{{3}}
    | [{_DOUBLE}]{{3}}.*
    | (?: "(?:\\.|[^"\\\n])*" | '[^'\n]*' ){_ENDS_HERE}
    | [{_DOUBLE}](?P<double>[^{_DOUBLE}]* | (?:\\.|[^\\\n])*?)[{_DOUBLE}]{_ENDS_HERE}
    | [{_SINGLE}](?P<single>[^{_SINGLE}]* | [^\n]*?)[{_SINGLE}]{_ENDS_HERE}
    | (?P<bare>[^#＃{_DOUBLE}{_SINGLE}]+)
    | [^\n]+
    """
FLAGS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_BARE_FLAG = rf"(?i)(= *)({'|'.join(FLAGS)})\b"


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
    parts = re.sub(_FENCE, lambda found: "\r" if found[1] else found[0], text).split("\r")
    if len(parts) == 1:
        return text
    for number, part in enumerate(parts):
        fenced = number % 2 and (number < len(parts) - 1 or re.search(_VALUE, plain(part)))
        if not fenced and not re.search(_SURE_VALUE, plain(part)):
            parts[number] = "\n" * part.count("\n")
    return "".join(parts)


def _tidied_piece(found: re.Match[str]) -> str:
    kind = found.lastgroup
    text = found[kind or 0]
    if kind == "comment":
        return "#"
    if kind == "bare":
        return re.sub(_BARE_FLAG, lambda flag: flag[1] + str(FLAGS[plain(flag[2])]).lower(), _narrow(text))
    if kind == "single":
        text = text.replace("\\", "\\\\")
    elif kind not in ("long", "double"):
        return text
    text = re.sub(rf'\\[^{_DOUBLE}]|(\\.|")', lambda sign: '\\"' if sign[1] else sign[0], text)
    return f'"""{text}"""' if "\n" in text else f'"{text}"'
