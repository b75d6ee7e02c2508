from pathlib import Path

import pytest

from retro.classic.pc.headless import HeadlessPc
from retro.classic.program import Program, run_file

EXAMPLES = Path(__file__).parents[2] / "docs/examples/classic"
CORNERS = [(0.2, 0.7), (0.5, 0.1), (0.8, 0.7), (0.2, 0.7)]
SCRIPTS = {
    "clock": "0 type 10 8\n1 key enter\n1500 key space",
    "fern": "",
    "rainfall": "".join(f"{n} type {mm}\n{n} key enter\n" for n, mm in enumerate([60, 35, 80, 95])),
    "sketch": "0 move 0.2 0.7\n2 mousedown left\n"
    + "".join(f"{4 + 2 * n} move {x} {y}\n" for n, (x, y) in enumerate(CORNERS))
    + "14 mouseup left\n16 move 0.5 0.5\n18 mousedown right\n20 key s\n22 move 0.05 0.05\n24 mousedown right\n26 key l",
    "snake": "30 key up\n50 key right\n70 key escape",
    "tennis": "0 keydown down\n20 keyup down\n300 keydown escape",
}


@pytest.mark.parametrize("name", sorted(path.stem for path in EXAMPLES.glob("*.py")))
def test_example(name, retro_golden, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pc = HeadlessPc(SCRIPTS[name])
    run_file(EXAMPLES / f"{name}.py", Program(pc))
    retro_golden(pc, f"examples/{name}")


def test_the_form_on_the_text_screen(retro_golden):
    pc = HeadlessPc("0 type 60\n1 key enter\n2 type 3", ticks=10)
    with pytest.raises(SystemExit):
        run_file(EXAMPLES / "rainfall.py", Program(pc))
    retro_golden(pc.screen, "examples/rainfall-form")
