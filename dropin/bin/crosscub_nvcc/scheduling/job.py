"""Compiles the code for one GPU with its PTX, and again with a scheduler if a kernel needs that."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

from ..processes import Processes
from ..ptx import lasting
from ..ptx.source import Source
from ..toolchain import output_of
from .module import Module

ACTIONS = ("-emit-obj", "-emit-llvm-bc", "-emit-llvm", "-emit-llvm-uselists", "-S")
# One of the optimiser's last passes.
LAST_PASS = "constmerge"


def compiles_for_gpu(job: list[str]) -> bool:
    return "-fcuda-is-device" in job and job[-3] == "-x" and "-E" not in job


class DeviceJob:
    """One of the driver's jobs, which ends in `-o OUTPUT -x hip SOURCE`."""

    def __init__(self, job: list[str], processes: Processes, scratch: Path, headers: Path) -> None:
        self._job = job
        self._processes = processes
        self._folder = Path(tempfile.mkdtemp(dir=scratch))
        self._dumps = Path(tempfile.mkdtemp(dir=scratch))
        self._ptx = Source(processes, self._folder, headers)
        self._scheduler = headers / "dropin/crosscub/runtime/scheduler.h"
        self._front_end = [*(word for word in job[:-5] if word not in ACTIONS), "-w"]
        self._from_ir = self._without_device_library(job[:-5])

    def run(self) -> list[str]:
        """Returns a warning for each wait that may still hang."""
        dump = [f"-print-after={LAST_PASS}", f"-ir-dump-directory={self._dumps}"]
        with self._ptx.messages_as_written(self._front_end, self._job[-1]):
            command = [*self._reading_source(self._job[:-5]), *self._job[-5:-3]]
            self._processes.run([*command, *(word for flag in dump for word in ("-mllvm", flag))])
        # Without optimisation there is no dump, and nothing to read in one.
        dumps = sorted(self._dumps.iterdir())
        module = self._inlined(self._checked(read(dumps[-1]))) if dumps else None
        if module is None or module.may_need_scheduling():
            marked = ["-DCROSSCUB_DETAIL_MARK_WARPS", *["-O3"] * (module is None)]
            command = self._reading_source([*self._front_end, *marked])
            module = self._inlined(self._checked(self._emit(command)))
            if text := module.scheduled():
                self._finish(text)
        return [
            f"'{output_of('c++filt', name)}' waits for other threads, and can hang if one of them"
            " shares its wave: let the kernel call it directly, in the same file and without"
            " recursion"
            for name in module.waits_out_of_reach()
        ]

    def _reading_source(self, flags: list[str]) -> list[str]:
        """The command that reads the source, or what its PTX has been translated into."""
        flags = self._ptx.translate(flags, self._job[-1])
        if not self._ptx.has_lasting_registers:
            return [*flags, *self._job[-3:]]
        emitting = [word for word in flags if word not in ACTIONS]
        from_ir = self._without_device_library(emitting)
        text = lasting.with_variables(
            self._emit([*emitting, *self._job[-3:]]),
            optimise=lambda text: self._emit([*from_ir, *self._source(text)]),
        )
        return [*self._without_device_library(flags), *self._source(text)]

    def _checked(self, optimised: str) -> str:
        if errors := self._ptx.errors(optimised):
            print(*errors, sep="\n", file=sys.stderr, flush=True)
            raise subprocess.CalledProcessError(1, self._job)
        return optimised

    def _inlined(self, text: str) -> Module:
        module = Module(text)
        asked = module.with_calls_inlined()
        return module if asked is None else self._optimised(asked)

    def _finish(self, text: str) -> None:
        library = str(self._folder / "scheduler.bc")
        # Linked this way, its debug information would lack a unit, and crash the back end.
        command = [word for word in self._front_end if not word.startswith("-debug-info-kind")]
        command += ["-emit-llvm-bc", "-O3", "-disable-llvm-passes", "-o", library]
        self._processes.run([*command, "-x", "hip", str(self._scheduler)])
        text = self._optimised(text, "-mlink-builtin-bitcode", library).with_moves_guarded()
        command = [*self._from_ir, "-O3", "-disable-llvm-passes", *self._source(text)]
        self._processes.run([*command, *self._job[-5:-3]])

    def _optimised(self, text: str, *flags: str) -> Module:
        command = [word for word in self._from_ir if word not in ACTIONS]
        return Module(self._emit([*command, "-O3", *flags, *self._source(text)]))

    def _emit(self, command: list[str]) -> str:
        output = self._folder / "output.ll"
        self._processes.run([*command, "-emit-llvm", "-o", str(output)])
        return read(output)

    def _source(self, text: str) -> list[str]:
        path = self._folder / "input.ll"
        path.write_text(text, "latin-1")
        return ["-x", "ir", str(path)]

    @staticmethod
    def _without_device_library(job: list[str]) -> list[str]:
        """That is linked in already. And clang reads no assembly while it discards names."""
        dropped = ("-mlink-builtin-bitcode", "-discard-value-names")
        pairs = zip(["", *job], job)
        return [*(w for before, w in pairs if w not in dropped and before != dropped[0]), "-w"]


def read(path: Path) -> str:
    return path.read_text("latin-1")
