"""Runs clang-tidy on every unit of a finished build: tidy.py BUILD_FOLDER

A unit is a whole folder of sources. One that passed is skipped until something in it changes, in any clone.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
CLANG = "clang++-19"
LLVM_CONFIG = "llvm-config-19"
ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
PLUGIN_SOURCE = ROOT / ".ci" / "tidy_scope.cpp"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "tidepool", "tidy")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def build_plugin(version: str) -> Path:
    """The file's name stands for its source and for the clang-tidy that it fits."""
    plugin = CACHE / f"{hashlib.sha256(version.encode() + PLUGIN_SOURCE.read_bytes()).hexdigest()}.so"
    if not plugin.exists():
        headers = output_of(LLVM_CONFIG, "--includedir").strip()
        command = [CLANG, "-std=c++20", "-shared", "-fPIC", "-isystem", headers, PLUGIN_SOURCE, "-o", plugin]
        subprocess.run(command, check=True)
    return plugin


def own_inputs(build: Path, unit: dict[str, str]) -> list[Path]:
    """The project's files that the compiler read for a unit."""
    target = re.search(r" -o (\S+)", unit["command"])[1]
    lines = output_of("ninja", "-C", build, "-t", "deps", target).splitlines()
    paths = {(build / line.strip()).resolve() for line in lines if line.startswith(" ")}
    if not paths:
        sys.exit(f"{target} has not been built")
    return sorted(path for path in paths if path.is_relative_to(ROOT) and not path.is_relative_to(build))


def flags_of(unit: dict[str, str]) -> list[str]:
    """Leaves out a precompiled header that another compiler made, which clang-tidy cannot read."""
    compiler, *words = shlex.split(unit["command"])
    flags = words[: words.index("-o")]
    if Path(compiler).resolve() == Path(shutil.which(CLANG)).resolve():
        return flags
    return [flag for flag in flags if not re.search("^-Xclang|^-include|cmake_pch", flag)]


def lint(build: Path, plugin: Path, settings: str, unit: dict[str, str]) -> str:
    """Returns "passed", "failed" or "skipped"."""
    inputs = own_inputs(build, unit)
    key = hashlib.sha256((settings + unit["command"].replace(str(ROOT), "")).encode())
    for path in inputs:
        key.update(bytes(path.relative_to(ROOT)) + path.read_bytes())
    receipt = CACHE / key.hexdigest()
    is_generated = not any(path.suffix == ".cpp" for path in inputs)
    if is_generated or receipt.exists():
        return "skipped"

    command = [TIDY, "--quiet", f"--load={plugin}", f"--config-file={CONFIG}", unit["file"], "--", *flags_of(unit)]
    done = subprocess.run(command, cwd=build, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
        return "failed"
    receipt.touch()
    return "passed"


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    units = json.loads((build / "compile_commands.json").read_text())
    CACHE.mkdir(parents=True, exist_ok=True)
    plugin = build_plugin(output_of(TIDY, "--version"))
    settings = plugin.name + CONFIG.read_text()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: lint(build, plugin, settings, unit), units))
    failed = results.count("failed")
    print(f"clang-tidy found problems in {failed} of {len(results) - results.count('skipped')} changed units")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
