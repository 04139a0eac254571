"""A cup: its set-up, the table, the roll call and the podium."""

from collections.abc import Iterator

from game.storage.ledger.cups import note_cup_match
from game.words import _
from tests.drivers.couch import LEFT, RIGHT, START, A, await_result, gather, name_people, push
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
    yield "cup-of-seven"
    app.scene._games[:] = ["kairai", "four-in-a-row-void", *["void"] * 5]
    pads[0].press(START)
    yield "cup-table-empty"
    pads[0].press(A)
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
    pads[2].unplug()
    driver.plug_in().press(A)
    yield "roll-call"
    app.pop()
    for index in (1, 5, 6):
        note(index, (2, 3, 1, 4))
    app.settings.reduced_motion = True  # Where confetti falls is left to chance.
    app.scene.enter()
    driver.wait(0.2)
    yield "podium"
