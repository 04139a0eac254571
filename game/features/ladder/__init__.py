"""The arcade ladder."""
