"""The window, the loop, the scene stack, input devices, sound, pictures and text."""
