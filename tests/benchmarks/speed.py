"""Prints the tables of docs/performance.md: python -m tests.benchmarks.speed [--long]"""

import argparse
import os
import sys

from tests.benchmarks import drawing, endurance, frames, going_back, memory, mode_switch, sprites, startup

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--long", action="store_true", help="add a minute of each game in a window, and an hour headless"
    )
    long = parser.parse_args().long
    drawing.main()
    sprites.main()
    frames.main()
    mode_switch.main()
    if sys.platform == "linux" and os.environ.get("DISPLAY"):
        startup.main()
        endurance.idling()
        if long:
            endurance.main()
            memory.main()
            going_back.main()
    else:
        print("\nThe rest needs Linux and a display; xvfb-run gives one.")
