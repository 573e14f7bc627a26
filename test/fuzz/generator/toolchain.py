"""Compiles, links and runs programs, for either vendor."""

from __future__ import annotations

import hashlib
import os
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

from .case import Options

FOLDER = Path(__file__).resolve().parents[1]
ROOT = FOLDER.parents[1]
COMPILE_LIMIT = 900  # Seconds, after which a compiler is taken to hang.
TIMED_OUT = 124  # The status of `timeout`.


@dataclass(frozen=True)
class Outcome:
    status: int
    output: str
    seconds: float  # Of processor time, with that of the command's children.


def execute(command: Sequence[str], limit: int, **environment: str) -> Outcome:
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        process = subprocess.Popen(
            ["timeout", "--kill-after=10", str(limit), *command],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env={**os.environ, **environment},
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
    if process.returncode == TIMED_OUT:
        text += f"no end after {limit} seconds\n"
    return Outcome(process.returncode, text, usage.ru_utime + usage.ru_stime)


@dataclass(frozen=True)
class Toolchain:
    compiler: str
    arch: str
    flags: Sequence[str]  # For the compiler, such as where its headers are.
    rocm: str | None

    @property
    def is_nvidia(self) -> bool:
        return self.arch.startswith("sm_")

    def compile_command(self, options: Options, source: Path, target: Path) -> list[str]:
        # Random expressions draw warnings, such as of comparisons that are always true.
        command = [self.compiler, "-std=c++17", "-w", f"-I{ROOT}", *self.flags]
        if options.speed_kernels is not None:
            command.append(f"-DCROSSCUB_SPEED_KERNELS={options.speed_kernels}")
        if self.is_nvidia:
            command += [
                "-x",
                "cu",
                f"-arch={self.arch}",
                f"-O{options.level * options.optimises_host}",
            ]
            command.append(f"-Xptxas=-O{options.level}" if options.level else "-G")
            command += ["--use_fast_math"] * options.fast_math
            command += ["-Xcompiler=-ffast-math"] * options.host_fast_math
        else:
            command += ["-x", "hip", f"--offload-arch={self.arch}", f"--rocm-path={self.rocm}"]
            command += ["-isystem", f"{self.rocm}/include", f"-O{options.level}"]
            command += ["-Xarch_host", "-O0"] * (not options.optimises_host)
            command += ["-Xarch_device", "-gline-tables-only"] * (options.level == 0)
            if options.cub_names:
                command += ["-DFUZZ_CUB_NAMES", f"-I{ROOT}/dropin", "-include", "cuda_runtime.h"]
            command += ["-Xarch_device", "-ffast-math"] * options.fast_math
            command += ["-Xarch_host", "-ffast-math"] * options.host_fast_math
        return [*command, "-c", str(source), "-o", str(target)]

    def link_command(self, objects: Sequence[Path], target: Path) -> list[str]:
        command = [self.compiler, *map(str, objects), "-o", str(target)]
        if self.is_nvidia:
            return [*command, f"-arch={self.arch}"]
        # Older versions of libgcc lack the host's conversions of 16-bit floats.
        command += ["-fuse-ld=lld", "--rtlib=compiler-rt", "--unwindlib=libgcc"]
        return [*command, f"-L{self.rocm}/lib", "-lamdhip64", f"-Wl,-rpath,{self.rocm}/lib"]

    def build_host_side(self, cache: Path, pool: Executor) -> list[Path]:
        """The objects that every program links, which are kept until their sources change."""
        headers = [FOLDER / "case.hpp", *sorted(FOLDER.glob("host/*.hpp"))]
        shared = "".join(header.read_text() for header in headers)

        def build(source: Path) -> Path:
            needs_gpu = source.name == "gpu.cpp"
            key = shared + source.read_text() + (repr(self) if needs_gpu else "")
            target = cache / f"{source.stem}-{hashlib.sha256(key.encode()).hexdigest()[:12]}.o"
            if target.exists():
                return target
            partial = target.with_suffix(f".{os.getpid()}.o")
            command = [
                "c++",
                "-std=c++17",
                "-O1",
                f"-I{ROOT}",
                "-c",
                str(source),
                "-o",
                str(partial),
            ]
            if needs_gpu:
                command = self.compile_command(Options(level=1), source, partial)
            outcome = execute(command, COMPILE_LIMIT)
            if outcome.status != 0:
                raise SystemExit(f"{outcome.output}failed: {shlex.join(command)}")
            return partial.replace(target)

        cache.mkdir(parents=True, exist_ok=True)
        return list(pool.map(build, sorted(FOLDER.glob("host/*.cpp"))))
