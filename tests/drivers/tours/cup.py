"""A cup: its set-up, the table, the roll call, a play-off, the podium, and what it leaves behind."""

from collections.abc import Iterator

from game.core.cup import PLAY_OFF
from game.storage.ledger.cups import note_cup_match
from game.words import _
from tests.drivers.couch import LEFT, RIGHT, START, A, X, Y, await_result, beat, gather, name_people, push
from tests.drivers.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    app = driver.app
    name_people(driver, "Momo", "Grandpa Jo", "さくら")
    pads = gather(driver, 3)
    pads[0].press(A)
    yield "cup-of-three"
    driver.focus_with(pads[0], _("Computer"))
    push(pads[0], RIGHT, RIGHT)
    driver.focus_with(pads[0], _("Length"))
    push(pads[0], LEFT)
    app.scene._games[:] = ["kairai", "four-in-a-row-void", *["void"] * 5]
    app.scene.rebuild()
    yield "cup-of-seven"
    pads[0].press(START)
    yield "cup-table-empty"
    pads[0].press(A)
    yield "cup-match"
    driver.resign(0)
    await_result(driver)
    yield "cup-result"
    cup = driver.play_scene.mode.cup

    def note(index, placings):
        placed = {place: placing for place, placing in enumerate(placings) if placing}
        app.store.ledger.change(lambda db: note_cup_match(db, cup.id, index, placed))
        app.store.cups.catch_up(cup)

    note(0, [0 if placing else 1 + place % 2 for place, placing in enumerate(cup.rounds[0].results[0])])
    for index, placings in enumerate([(3, 2, 1, 4), (1, 4, 2, 3), (2, 3, 1, 3)], 2):
        note(index, placings)
    app.party.step_out(cup.people[1])
    pads[0].press(A)
    driver.wait(2.1)
    yield "cup-table"
    pads[0].press(X)
    yield "seats"
    driver.choose_with(pads[0], _("Somebody joins"))
    yield "who-is-joining"
    app.pop()
    pads[2].unplug()
    driver.plug_in().press(A)
    yield "roll-call"
    app.pop()
    for index in (1, 5, 6):
        note(index, (1, 2, 3, 4) if index == 6 else (1, 3, 2, 4))
    assert cup.tied, cup.totals()
    app.scene.enter()
    driver.wait(2.1)
    yield "play-off"
    note(PLAY_OFF, (1, 0, 2, 0))
    app.settings.reduced_motion = True  # Where confetti falls is left to chance.
    app.scene.enter()
    driver.wait(0.2)
    yield "podium"
    pads[0].press(A)
    yield "awards"
    pads[0].press(A)
    beat(driver, *cup.people[:2], 3)
    beat(driver, *cup.people[1:], 2)
    app.pop()
    yield "crown"
    pads[0].press(Y)
    yield "shelf"
    for tab in ("Past cups", "Rivalries"):
        driver.choose_with(pads[0], _(tab))
        yield tab.lower().replace(" ", "-")
