"""Testing cartridges. pytest loads this package for every project, and `Playthrough` must work without pytest."""

pytest_plugins = ["retro.testing.plugin"]
