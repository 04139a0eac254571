"""Ids that no two copies of the game, and no two households, ever share."""

import re
import secrets
from datetime import UTC, datetime

STAMP = re.compile("[0-9]{8}-[0-9]{6}-[0-9]{6}-[0-9a-f]{4}")
STAMP_TIME = "%Y%m%d-%H%M%S-%f"


def unique_stamp() -> str:
    """For a game or a file. Stamps sort by the time at which they were made."""
    return f"{datetime.now(UTC):{STAMP_TIME}}-{secrets.token_hex(2)}"


def random_id() -> str:
    """For a person or a cup."""
    return secrets.token_hex(8)
