"""Benchmarks, asset makers and packaging. Run each as `python -m scripts.FOLDER.NAME`."""
