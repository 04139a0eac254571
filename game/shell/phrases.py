"""Where a line of Japanese may break."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate, pairwise

_JAPANESE = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
_SPELT_OUT = re.compile(
    "ななめ|となり|かならず|しるし|まん中|にがて|のがし|のび|にげ|はなれ|はし[へかま]|うちま|かこ[むん]|まちが[いえ]|と[びべ]"
    "|あそ[ばびぶべん]|えら[ばびぶべん]|たお[さしすせ]|しば[らりる]|すべ[らりるれっ]|とど[かきくけい]|のこ[らりるれっしす]"
    "|もど[らりるれっしすせ]|つづ[きくけい]|こうげき|いくつ"
)
"""The parser knows words by their kanji, and cuts up those that are spelt out for children."""
_WHOLE = (
    re.compile(r"[0-9\u4e00-\u9fff々]+"),
    re.compile(".（[ぁ-ん]+）."),  # The end of a word, its reading and its particle.
    re.compile(".：|.ずつ|とい[うい]|として"),
    re.compile("(?<![^、。 ])[ぁ-ん]{2}"),  # No sentence begins with a word of one kana.
)
_PAUSE = re.compile("[、。：](?![」）])")


@cache
def _parser() -> Callable[[str], list[str]]:
    import budoux  # Loading it would slow every English start.

    return budoux.load_default_japanese_parser().parse


@lru_cache(maxsize=1024)
def phrases_of(text: str) -> tuple[str, ...]:
    """
    >>> phrases_of("元のマスへはもどれません。")
    ('元の', 'マスへは', 'もどれません。')
    """
    if not _JAPANESE.search(text):
        return (text,)
    spelt_out = list(_SPELT_OUT.finditer(text))
    cuts = {*accumulate(map(len, _parser()(text))), *(pause.end() for pause in _PAUSE.finditer(text))}
    cuts |= {word.start() for word in spelt_out if "ぁ" <= text[word.start() - 1] <= "ん"}
    for word in spelt_out + [word for pattern in _WHOLE for word in pattern.finditer(text)]:
        cuts -= set(range(word.start() + 1, word.end()))
    return tuple(text[start:end] for start, end in pairwise(sorted({0, *cuts, len(text)})))
