import pytest

from tests.drivers.driver import HEADLESS
from tests.drivers.monkey import INPUTS_A_RUN, shake


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_random_input_breaks_nothing_and_gets_about(monkeypatch, seed):
    for name, value in HEADLESS.items():
        monkeypatch.setenv(name, value)
    assert len(shake(seed, INPUTS_A_RUN)) >= 8
