from dataclasses import dataclass

from game.core.party import Party
from game.core.people import Computer, Person

ANN, BEN = Person(1), Person(2)


@dataclass(eq=False)
class Held:
    is_pad: bool = True
    connected: bool = True


def test_a_pad_is_one_persons_and_a_person_has_one_pad():
    party, first, second = Party(), Held(), Held()
    party.join(ANN, first)
    party.join(BEN, second)
    assert (party.holder_of(first), party.holder_of(second)) == (ANN, BEN)
    party.join(BEN, first)
    assert (party.pad_of(ANN), party.pad_of(BEN), party.holder_of(second)) == (None, first, None)
    party.join(BEN, Held(is_pad=False))
    assert not party.pad_holders


def test_only_a_pad_that_was_held_can_be_lost_and_then_any_other_will_do():
    party, pad, spare = Party(), Held(), Held()
    party.join(ANN, pad)
    assert not any(map(party.has_lost_pad, (ANN, BEN, Computer(1)))) and not party.may_use(ANN, spare)
    pad.connected = False
    assert party.has_lost_pad(ANN) and party.may_use(ANN, spare)


def test_stepping_out_lasts_until_they_join_again():
    party, pad = Party(), Held()
    party.gather([ANN, BEN], {ANN: pad, BEN: pad})
    party.step_out(ANN)
    assert (party.away, party.holder_of(pad)) == ({ANN}, ANN)
    party.drop_pad(ANN)
    assert party.away == {ANN}
    party.join(ANN, pad)
    party.leave(BEN)
    assert (party.away, party.present, party.gathered) == (set(), [ANN], True)


def test_a_party_is_gathered_until_its_last_person_leaves_or_it_breaks_up():
    party = Party()
    party.gather([ANN, BEN])
    party.leave(ANN)
    assert party.gathered
    party.leave(BEN)
    assert not party.gathered
    party.gather([ANN, BEN])
    party.break_up(BEN)
    assert (party.gathered, party.present) == (False, [BEN])


def test_a_pad_goes_with_its_holders_new_name_and_no_computer_may_use_one():
    party, pad = Party(), Held()
    party.join(ANN, pad)
    party.hand_over(ANN, BEN)
    assert party.holder_of(pad) is BEN and not party.may_use(Computer(1), pad)
