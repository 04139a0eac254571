"""The ten Kairai, and the credits."""
