"""The scripts that make the project's assets. They are not installed: run them from a clone, as README.md here says."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
