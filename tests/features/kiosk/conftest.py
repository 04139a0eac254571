import logging

import pytest

from game.features.kiosk.files.config import KioskConfig


@pytest.fixture
def start_kiosk(start_driver, caplog):
    """Returns a driver and its kiosk. The kiosk survives errors, so a test fails on any that it has logged."""
    from tests.drivers.tours.kiosk import open_kiosk

    def start(owners=None, choices=None, **settings):
        driver = start_driver(size=(320, 180))
        return driver, open_kiosk(driver, KioskConfig(**settings), owners, choices=choices)

    yield start
    assert [
        caplog.handler.format(record) for record in caplog.get_records("call") if record.levelno >= logging.ERROR
    ] == []
