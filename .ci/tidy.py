"""Runs clang-tidy on every unit of a finished build: tidy.py BUILD_FOLDER

A unit is a whole folder of sources, so the library headers, which take most of the time, are read
once a folder. A unit that passed is skipped until something in it changes, in any clone.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "tidepool", "tidy")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def own_inputs(build: Path, unit: dict[str, str]) -> list[Path]:
    """The project's files that the compiler read for a unit."""
    target = re.search(r" -o (\S+)", unit["command"])[1]
    lines = output_of("ninja", "-C", build, "-t", "deps", target).splitlines()
    paths = {(build / line.strip()).resolve() for line in lines if line.startswith(" ")}
    if not paths:
        sys.exit(f"{target} has not been built")
    return sorted(path for path in paths if path.is_relative_to(ROOT) and not path.is_relative_to(build))


def flags_of(unit: dict[str, str]) -> list[str]:
    """Leaves out the precompiled header, which would hide a missing include."""
    _compiler, *words = shlex.split(unit["command"])
    return [word for word in words[: words.index("-o")] if not re.search("^-Xclang|^-include|cmake_pch", word)]


def lint(build: Path, settings: str, unit: dict[str, str]) -> str:
    """Returns "passed", "failed" or "skipped"."""
    inputs = own_inputs(build, unit)
    key = hashlib.sha256((settings + unit["command"].replace(str(ROOT), "")).encode())
    for path in inputs:
        key.update(bytes(path.relative_to(ROOT)) + path.read_bytes())
    receipt = PASSED / key.hexdigest()
    is_generated = not any(path.suffix == ".cpp" for path in inputs)
    if is_generated or receipt.exists():
        return "skipped"

    command = [TIDY, "--quiet", f"--config-file={CONFIG}", unit["file"], "--", *flags_of(unit)]
    done = subprocess.run(command, cwd=build, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
        return "failed"
    receipt.touch()
    return "passed"


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    units = json.loads((build / "compile_commands.json").read_text())
    settings = output_of(TIDY, "--version") + CONFIG.read_text()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: lint(build, settings, unit), units))
    failed = results.count("failed")
    print(f"clang-tidy found problems in {failed} of {len(results) - results.count('skipped')} changed units")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
