"""The few controls that menus need, usable with any device."""
