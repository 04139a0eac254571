"""What any screen is made of: widgets, effects, menus, panels, notices, the stage's sets, and routes."""
