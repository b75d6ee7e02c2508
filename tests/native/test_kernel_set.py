"""Each test starts new processes, on a copy of the package that has one more set, of one small kernel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import retro
from retro.export.kernels import KERNEL_SETS
from retro.native.bitcode import for_browser, shipped_bitcode
from retro.native.kernel_set import TRANSLATOR_SOURCES

KERNEL = """
from retro.native.language import kernel
from factor import FACTOR

@kernel
def scale(number: int) -> int:
    return number * FACTOR
"""
KERNEL_SET = """
import sys
from pathlib import Path
from retro.native.kernel_set import KernelSet
kernels = KernelSet("small", [["small"]], [Path("small.py"), Path("factor.py")])
"""
RUN = """
compiled = kernels.start()
print(kernels.load().scale(7), "numba" if "numba" in sys.modules else "compiled" if compiled else "loaded")
"""


class Install:
    def __init__(self, folder):
        self.folder, self.cache = folder, folder.parent / "cache"
        shutil.copytree(Path(retro.__file__).parent, folder / "retro", ignore=shutil.ignore_patterns("__pycache__"))
        # Not even root can make a folder where a file is, so this stands for a read-only install.
        (folder / "retro/native/__pycache__").touch()
        (folder / "small.py").write_bytes(KERNEL.encode())
        (folder / "factor.py").write_bytes(b"FACTOR = 2")

    def start(self, before="", run=RUN):
        homes = dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"), str(self.cache))
        environment = {**os.environ, **homes, "PYTHONPATH": os.pathsep.join([str(self.folder), *sys.path])}
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [sys.executable, "-c", KERNEL_SET + before + run]
        return subprocess.Popen(command, cwd=self.folder, env=environment, text=True, **pipes)

    def run(self, *program):
        return self.start(*program).communicate()[0].strip()

    def cached(self):
        return [path for path in self.cache.rglob("*") if path.is_file()]


@pytest.fixture(scope="module")
def first_install(tmp_path_factory):
    """With bitcode, as the real kernels have, so that the tests need not wait for numba."""
    install = Install(tmp_path_factory.mktemp("first") / "install")
    ship = "from retro.native.bitcode import *; ship_bitcode('small-0.bin', kernels.digest, *parts.values())"
    assert install.run("parts = kernels.compile('bitcode')\n", ship) == ""
    return install


@pytest.fixture
def install(first_install, tmp_path):
    install = Install(tmp_path / "install")
    shutil.copy(first_install.folder / "retro/native/bitcode/small-0.bin", install.folder / "retro/native/bitcode")
    return install


@pytest.mark.parametrize("kernels", KERNEL_SETS, ids=lambda kernels: kernels.name)
def test_the_bitcode_and_webassembly_are_those_of_these_sources(kernels):
    files = [*kernels.files, *map(for_browser, kernels.files)]
    stale = [file for file in files if not shipped_bitcode(file, kernels.digest)]
    assert not stale, "run: python tools/make_kernels.py"


def test_the_digest_covers_all_that_the_translator_imports_and_no_more():
    listed = "print(*sorted(name for name in sys.modules if name.startswith('retro.native.')))"
    program = f"import sys, retro.native.translator; {listed}"
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert imported == [f"retro.native.{path.stem}" for path in TRANSLATOR_SOURCES]


def test_the_cache_serves_any_read_only_copy_and_is_never_stale(install, tmp_path):
    assert install.run() == "14 compiled"
    install.folder = install.folder.rename(tmp_path / "moved")
    assert install.run() == "14 loaded"
    (install.folder / "factor.py").write_bytes(b"FACTOR = 30")
    assert install.run() == "210 compiled"


@pytest.mark.parametrize(
    "other", ["sys.version += '+'", "import retro.native.jit as it; it.this_processor = lambda: ('other', '')"]
)
def test_another_python_or_processor_has_code_of_its_own(install, other):
    assert [install.run(), install.run(other), install.run()] == ["14 compiled", "14 compiled", "14 loaded"]


def test_damaged_code_is_compiled_over(install):
    install.run()
    (file,) = install.cached()
    whole = file.read_bytes()
    for damaged in (b"", whole[:-1], whole[:-200] + bytes([whole[-200] ^ 1]) + whole[-199:]):
        file.write_bytes(damaged)
        assert install.run() == "14 compiled"
    assert install.run() == "14 loaded"


def test_a_file_that_can_be_neither_read_nor_replaced_costs_no_other(install):
    install.run()
    (file,) = install.cached()
    other = file.rename(file.with_name("other-0.bin"))
    file.mkdir()
    assert (install.run(), install.cached()) == ("14 compiled", [other])


def test_first_starts_at_once_leave_one_good_file(install):
    starts = [install.start() for _ in range(3)]
    assert {start.communicate()[0].strip() for start in starts} <= {"14 compiled", "14 loaded"}
    assert (install.run(), len(install.cached())) == ("14 loaded", 1)


@pytest.mark.posix  # the user's cache folder cannot be moved on Windows
def test_with_nowhere_writable_it_runs_without_a_cache(install):
    install.cache.touch()
    assert [install.run(), install.run()] == ["14 compiled"] * 2


@pytest.mark.parametrize(
    "fault",
    [
        "sys.executable = 'no such program'",
        "import retro.native.kernel_set as it; it._RUN_COMPILER = 'import os; os._exit(11)'",
        "import llvmlite.binding as llvm; llvm.ExecutionEngine.add_object_file = None",
    ],
    ids=["no compiler", "the compiler dies", "no linker"],
)
def test_where_loading_fails_numba_runs_the_kernels(install, fault):
    warning, result = install.run(fault).splitlines()
    assert warning.startswith("retro: the small kernels cannot be loaded (")
    assert result == "14 numba"


@pytest.mark.parametrize("linker", ["", "it.shutil.which = lambda _: None"], ids=["as found", "without ld"])
def test_a_bundle_needs_no_source_and_compiles_nothing(install, linker):
    bundle = install.folder / "retro/native/bundle"
    only_ours = f"import retro.export.kernels as it; it.KERNEL_SETS = [kernels]; {linker}\n"
    needs_llvmlite = install.run(only_ours, f"print(it.write_kernel_bundle(Path({str(bundle)!r})))")
    for source in ("small.py", "factor.py"):
        (install.folder / source).unlink()
    result = install.run(
        "sys.executable = None; vars(__import__('os')).pop('memfd_create', 0)", RUN + "print('llvmlite' in sys.modules)"
    )
    assert (result.splitlines(), install.cached()) == (["14 loaded", needs_llvmlite], [])
    (bundle / "small-0.bin").write_bytes(b"damaged")
    assert install.run().endswith("small-0.bin is missing or damaged; install the program again")


def test_a_program_frozen_without_a_bundle_says_how_to_get_one(install):
    assert install.run("sys.frozen = True").endswith("make the program with `retro export`")


def test_cancelling_ends_the_wait_and_spoils_no_later_load(install):
    cancelled = "kernels.start(); kernels.cancel()\ntry: kernels.load()\nexcept Exception as error: print(error)"
    assert install.run(cancelled).splitlines() == ["compiling the small kernels was cancelled", "14 compiled"]
