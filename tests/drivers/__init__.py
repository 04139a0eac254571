"""What drives the real app for tests, screenshots, the monkey and the soak."""
