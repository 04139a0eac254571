"""Before a game between two people with a one-sided record: a head start, shown on the board and said in full."""

from typing import TYPE_CHECKING

from game.core.head_start import HeadStart, is_one_sided
from game.core.result import Finish
from game.engines.tiles import TileGame
from game.storage.head_starts import head_start_for, match_from
from game.storage.presets import is_a_shipped_start
from game.table.modes.free_play import FreePlay
from game.table.speech import Speech, SpeechScene
from game.ui.menus import Command
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.table.scene import Table


def head_start_text(head_start: HeadStart, weaker: str, stronger: str) -> str:
    match = match_from(head_start)
    game = match.game
    sentences = [_("{weaker} moves first, and is warned of threats.")]
    if count := head_start.moves:
        made = ngettext("{weaker} is {count} move ahead.", "{weaker} is {count} moves ahead.", count)
        sentences.append(made.replace("{count}", str(count)))
    if head_start.setbacks and isinstance(game, TileGame):
        hands = _("{weaker} has {more} tiles in hand, and {stronger} has {fewer}.")
        more, fewer = (str(sum(game.hand(match.state, seat))) for seat in range(2))
        sentences.append(hands.replace("{more}", more).replace("{fewer}", fewer))
    elif head_start.setbacks:
        sentences.append(_("{stronger}'s pieces are out of place."))
    if count := head_start.specials:
        fewer = ngettext("{stronger} has {count} special fewer.", "{stronger} has {count} specials fewer.", count)
        sentences.append(fewer.replace("{count}", str(count)))
    if count := head_start.wolves:
        wolves = _("{count} of {stronger}'s wolves have changed sides.")
        sentences.append(wolves.replace("{count}", str(count)))
    return "\n".join(sentences).format(weaker=weaker, stronger=stronger)


def offer_a_head_start(table: "Table", mode: FreePlay) -> None:
    """Unless they have chosen a start of their own, or have said no to one this evening."""
    app = table.app
    referee = mode.referee
    pair = frozenset(referee.people)
    if not len(pair) == len(referee.seating) == 2 or pair in app.party.playing_level or mode.stakes.practice:
        return
    results = app.store.results
    first, second = referee.people
    stronger, weaker = (first, second) if is_one_sided(results.rivalry(first, second)) else (second, first)
    record = results.rivalry(stronger, weaker)
    head_start = head_start_for(referee.match.game.id) if is_one_sided(record) else None
    if head_start is None or not is_a_shipped_start(referee.match):
        return

    def decline() -> None:
        app.party.playing_level.add(pair)
        mode.start_otherwise(referee.match, referee.seating)

    mode.start_otherwise(match_from(head_start), [weaker, stronger])
    table.catch_up()
    lead = _("{player} leads {won}–{lost}. This game is not rated.")
    speech = Speech(
        _("A head start for {player}?").format(player=weaker.title),
        head_start_text(head_start, weaker.title, stronger.title),
        speaker=weaker.face,
        aside=lead.format(player=stronger.title, won=record[Finish.WON], lost=record[Finish.LOST]),
    )
    answers = [Command(_("Play"), "play", lambda: None), Command(_("No head start"), "cross", table.caught_up(decline))]
    app.push(SpeechScene(app, speech, answers, table.tabletop))
