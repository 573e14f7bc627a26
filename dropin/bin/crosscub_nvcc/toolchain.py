"""ROCm, its compiler and the GPUs to build for, as find_rocm.sh finds them."""

from __future__ import annotations

import fcntl
import mmap
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .messages import Refusal, say

FINDER = Path(__file__).with_name("find_rocm.sh")
PLATFORMS = dict(re.findall(r'(?m)^(\w+)="(.*)"$', FINDER.with_name("platforms.sh").read_text()))
# What scripts/lib/emulated_rocm.sh installs, and the target that the scripts emulate by default.
SCRIPTS_CLANG = f"clang++-{PLATFORMS['llvm_version']}"
EMULATED_TARGET = PLATFORMS["emulated_targets"].split()[0]


@dataclass(frozen=True)
class Toolchain:
    headers: Path  # Holds hipcub/ and dropin/.
    rocm: Path
    clang: Path
    runtime: Path  # libamdhip64.so
    device_libraries: Path | None = None  # Only where clang would not find them from the root.

    def rocm_flags(self) -> list[str]:
        flags = [f"--rocm-path={self.rocm}"]
        if self.device_libraries:
            flags.append(f"--rocm-device-lib-path={self.device_libraries}")
        return flags

    def runtime_flags(self) -> list[str]:
        """What the linker and the loader need to find the runtime."""
        if self.rocm == Path("/usr"):
            return []
        folder = str(self.runtime.parent)
        return [f"-L{folder}", "-Xlinker", "-rpath", "-Xlinker", folder]

    def is_emulated(self) -> bool:
        return file_holds(self.runtime, b"HIPEMU_ARCH")

    def choose_targets(self, from_flags: list[str]) -> list[str]:
        named = re.findall(r"[^,;\s]+", os.environ.get("CROSSCUB_ARCH", ""))
        for name in named:
            if not re.fullmatch(r"gfx[0-9a-f]+(-\d+)?(-generic)?(:\w+[+-])*", name):
                raise Refusal(f"CROSSCUB_ARCH holds '{name}': use an AMD target such as gfx942")
        return list(dict.fromkeys(named + from_flags or self.present_targets()))

    def present_targets(self) -> list[str]:
        if self.is_emulated():
            return [EMULATED_TARGET]
        found = ask_finder("gpus", str(self.clang)).stdout.split()
        if not found:
            raise Refusal("found no AMD GPU: set CROSSCUB_ARCH to a target such as gfx942")
        return found


@cache
def cuda_version(headers: Path) -> tuple[int, int]:
    """The major and minor version of the runtime layer."""
    header = headers / "dropin/crosscub/runtime/version.h"
    found = re.search(rb"#define CUDART_VERSION (\d+)", header.read_bytes())
    if not found:
        raise Refusal(f"the headers in '{headers}' are incomplete")
    return int(found[1]) // 1000, int(found[1]) % 1000 // 10


def file_holds(path: Path, mark: bytes) -> bool:
    if not path.is_file() or path.stat().st_size == 0:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return content.find(mark) >= 0


def output_of(program: str, *arguments: str) -> str:
    """What a program prints, or nothing if it is missing or fails."""
    if not shutil.which(program):
        return ""
    result = subprocess.run([program, *arguments], capture_output=True, text=True, check=False)
    return result.stdout.strip() if result.returncode == 0 else ""


def ask_finder(*question: str, **settings: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["bash", str(FINDER), *question],
        env={**os.environ, **settings},
        stdout=subprocess.PIPE,
        encoding=sys.getfilesystemencoding(),
        errors="surrogateescape",
        check=False,
    )


def find_toolchain(headers: Path) -> Toolchain:
    answer = ask_finder("installation")
    has_emulator = (headers / "scripts/lib/emulated_rocm.sh").exists()
    if answer.returncode and has_emulator and not os.environ.get("ROCM_PATH"):
        if warning := ask_finder("unused_gpu", answer.stdout.strip()).stdout.strip():
            say(f"warning: {warning}")
        answer = ask_finder("installation", ROCM_PATH=str(set_up_emulated_rocm(headers)))
    if answer.returncode:
        raise Refusal(answer.stdout.strip())
    found = {name: Path(path) for name, path in re.findall(r"(\w+)=(.*)", answer.stdout)}
    return Toolchain(
        headers, found["root"], found["clang"], found["runtime"], found.get("device_libraries")
    )


def set_up_emulated_rocm(checkout: Path) -> Path:
    """Runs the scripts' set-up, unless nothing has changed since it last ran."""
    rocm = checkout / "build/emulated-rocm"
    library, stamp = rocm / "lib/libamdhip64.so", rocm / "set-up-for-crosscub-nvcc"
    # Under make -j one call sets up, and the others wait for it.
    lock = os.open(checkout / "emulator", os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if library.exists() and (rocm / "include/thrust").is_dir() and shutil.which(SCRIPTS_CLANG):
            made = max(path.stat().st_mtime for path in (library, stamp) if path.exists())
            if all(path.stat().st_mtime <= made for path in checkout.glob("emulator/src/*/*")):
                return rocm
        # make exports the settings of the user's project, which are not for the emulator.
        environment = {
            name: value
            for name, value in os.environ.items()
            if not re.fullmatch(r"CC|CXX|(C|CXX|CPP|LD|MAKE)FLAGS", name)
        }
        script = checkout / "scripts/lib/emulated_rocm.sh"
        command = ["bash", "-c", 'source "$1"; set_up_emulated_rocm ""', "bash", str(script)]
        subprocess.run(command, env=environment, stdout=sys.stderr, check=True)
        stamp.touch()
        return rocm
    finally:
        os.close(lock)
