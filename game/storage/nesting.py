"""The limit on how deeply a TOML text may nest, checked before it is parsed.

`tomllib` takes time and memory in the square of a key's depth, and recurses once for each bracket.
"""

import re

DEEPEST = 16
"""The most parts in a dotted key, and the most brackets that may be open at once."""

# Each kind also ends where its closing quotes are missing, so that no stretch of the text is scanned twice.
_TEXT_OR_COMMENT = r"""(?xs)
      "{3} (?: \\. | [^\\] )*? (?: "{3,5} | \\?\Z )
    | '{3} .*? (?: '{3,5} | \Z )
    | " (?: \\[^\n] | [^"\\\n] )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
"""
_DOT_AND_PART = r"\.[ \t]*+[\w-]++[ \t]*+"
_BRACKET_OR_DEEP_KEY = rf"(?P<opening>[\[{{])|(?P<closing>[\]}}])|(?:{_DOT_AND_PART}){{{DEEPEST}}}"


def _as_one_word(found: re.Match[str]) -> str:
    """Text in quotes may be a part of a key. Its lines are kept, so that those after it keep their numbers."""
    return "x" + "\n" * found[0].count("\n")


def line_nested_too_deeply(text: str) -> int | None:
    """The first such line, counted from 0, in time proportional to the text's length.

    >>> line_nested_too_deeply("a = 1\\n" + "b." * 16 + "c = 2"), line_nested_too_deeply("a = '" + "b." * 99 + "'")
    (1, None)
    """
    outline = re.sub(_TEXT_OR_COMMENT, _as_one_word, text)
    open_brackets = 0
    for found in re.finditer(_BRACKET_OR_DEEP_KEY, outline):
        if found["closing"]:
            open_brackets -= 1
        elif found["opening"] and open_brackets < DEEPEST:
            open_brackets += 1
        else:
            return outline.count("\n", 0, found.start())
    return None
