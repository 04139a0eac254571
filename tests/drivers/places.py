"""Where the checkout and the fixtures are."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
FRIENDS = FIXTURES / "record-from-a-friend.toml"
