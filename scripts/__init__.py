"""Asset generators, screenshots and benchmarks. Run each as `python -m scripts.NAME`."""
