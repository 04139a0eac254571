"""The parts of the lab command: what to play, playing it, and reporting it."""
