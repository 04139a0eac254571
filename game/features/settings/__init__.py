"""The settings, the controls, and backing up."""
