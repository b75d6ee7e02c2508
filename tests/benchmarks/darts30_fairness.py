"""Prints the fairness table of docs/darts30.md: `python -m tests.benchmarks.darts30_fairness`."""

from games.darts30 import cartridge
from games.darts30.play.swing import RED_LINE, TICKS_A_SPAN
from tests.games.darts30.fairness import errors, spread

DARTS = 5000

if __name__ == "__main__":
    print("| Skill | Seconds to the red line | Spread across, mm | Spread up, mm |\n|---|---|---|---|")
    for skill, ticks in TICKS_A_SPAN.items():
        across, up = spread(errors(skill, DARTS))
        print(f"| {skill} | {RED_LINE * ticks / cartridge.tick_rate:.2f} | {across:.1f} | {up:.1f} |")
