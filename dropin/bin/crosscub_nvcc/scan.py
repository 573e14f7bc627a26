"""Finds the files that a source reads, and the view of the compiler that is right for them."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path

from . import macros, nvidia
from .macros import View
from .messages import Refusal, say
from .overlay import Overlay
from .processes import Processes
from .toolchain import Toolchain

OWN_RUNTIME = "-DCROSSCUB_NO_CUDA_RUNTIME"
ONLY_PREPROCESS = ["-fsyntax-only", "-Xclang=-Eonly"]


class Scanner:
    def __init__(self, toolchain: Toolchain, processes: Processes, scratch: Path) -> None:
        self._toolchain = toolchain
        self._processes = processes
        self._scratch = scratch
        # For each source, every file that any pass has read in any view.
        self.files_read: dict[str, list[str]] = {}

    def readings(self, command: list[str], source: str, is_hip: bool) -> list[list[str]]:
        """The flags with which the command reads private copies, for each view that is right.

        The second, if any, is a library's port to HIP. That allows for clang, where the branch for
        CUDA may need nvcc's leniency or inline PTX. Fails if no view can be preprocessed.
        """
        overlay, scan = self._settle(command, source, View.HIPCC if is_hip else View.NVCC)
        if macros.INCLUDES_HIP in scan.stderr:
            overlay, scan = self._settle(command, source, View.HIPCC)
        if macros.ASSUMES_64_LANES in scan.stderr and not is_hip:
            only_nvcc = self._settle(command, source, View.ONLY_NVCC)
            if macros.ASSUMES_64_LANES not in only_nvcc[1].stderr:
                overlay, scan = only_nvcc
        flags = []
        if macros.ASSUMES_64_LANES in scan.stderr:
            flags = own_runtime_flags(command, source, scan.stderr)
            overlay, scan = self._settle(command + flags, source, View.HIPCC, probing=False)
        views = [(overlay, scan)]
        if overlay.hides_hip_port:
            views.append(self._settle(command, source, View.HIPCC))
        found = [flags + copies.flags for copies, result in views if result.returncode == 0]
        if not found:
            for header in re.findall(rb"fatal error: '(.+)' file not found", scan.stderr):
                refuse_library(source, os.fsdecode(header))
            # Again without the probes, for the right line numbers.
            self._processes.run([*command, *flags, *overlay.flags, *ONLY_PREPROCESS])
            sys.stderr.buffer.write(scan.stderr)
            scan.check_returncode()
        return found

    def _settle(
        self, command: list[str], source: str, view: View, probing: bool = True
    ) -> tuple[Overlay, subprocess.CompletedProcess[bytes]]:
        """Preprocesses for the host and each GPU, until that reads no file that needs a copy."""
        overlay = Overlay(self._toolchain, self._scratch, view)
        overlay.add([source])
        listing = self._scratch / "includes"
        ask = ["-header-include-file", str(listing), "-sys-header-deps"]
        command = [*command, *ONLY_PREPROCESS, "-w", "-ferror-limit=0", "-Wno-fatal-errors"]
        command += ["-fno-color-diagnostics", *(f"-Xclang={word}" for word in ask)]
        while True:
            listing.write_bytes(b"")
            copies = overlay.probing_flags if probing else overlay.flags
            scan = self._processes.attempt(command + copies)
            # clang writes each name as the inside of a string literal.
            names = re.sub(rb'\\(["\\])', rb"\1", listing.read_bytes()).splitlines()
            paths = [os.fsdecode(name) for name in names if not name.startswith(b"<")]
            for folder, header in (os.path.split(path) for path in paths):
                # A distribution's toolkit lies in /usr/include.
                if nvidia.lack_of_library(header) and nvidia.is_toolkit_include(folder):
                    refuse_library(source, header)
            if not overlay.add(paths):
                self.files_read.setdefault(source, [source]).extend(paths)
                return overlay, scan


def refuse_library(source: str, header: str) -> None:
    if reason := nvidia.lack_of_library(header):
        raise Refusal(f"in '{source}', {reason}")


def own_runtime_flags(command: list[str], source: str, errors: bytes) -> list[str]:
    """For source that needs HIP's warp functions, which cover a whole wave."""
    if any(word.partition("=")[0] == OWN_RUNTIME for word in command):
        return []
    place = re.search(rb"(.*?):\d+:\d+: .*%s" % macros.ASSUMES_64_LANES, errors)
    say(
        f"warning: '{os.fsdecode(place[1]) if place else source}' takes a branch for waves of 64"
        f" lanes, so '{source}' is built as HIP, with {OWN_RUNTIME}"
    )
    return [OWN_RUNTIME]
