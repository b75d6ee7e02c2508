import os
import subprocess
import sys


def test_no_call_overruns_a_buffer_or_hangs(pytestconfig):
    """Bounds checks are compiled in, so they need a fresh process. The time limit is there only to end a hang."""
    properties = ["tests/video/bounds_checked.py", "tests/draw/test_random_cartridges.py"]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *properties],
        cwd=pytestconfig.rootpath,
        env={**os.environ, "NUMBA_BOUNDSCHECK": "1"},
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert result.returncode == 0, result.stdout + result.stderr
