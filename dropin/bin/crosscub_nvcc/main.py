"""From a command line to an exit status."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from . import cmake_build, cmake_probes, toolkit
from .build import Build, find_sources
from .command_line import parse
from .messages import Refusal, say
from .processes import Stopped, raise_on_stop_signals
from .request import Request
from .toolchain import find_toolchain

HELP = """\
Usage: crosscub-nvcc [nvcc's flags] FILE...

Compiles and links CUDA source for AMD GPUs:

  cmake -B build -DCMAKE_CUDA_COMPILER=crosscub-nvcc
  make NVCC=crosscub-nvcc
  make CUDA_HOME="$(crosscub-nvcc --cuda-home)"

It takes nvcc's flags, and names any that it cannot honour. -Xcompiler passes flags to clang, and
--dryrun shows the commands. docs/crosscub-nvcc.md has the rest.

  CROSSCUB_ARCH   The targets, such as gfx942 or gfx942,gfx1100. The default is this machine's GPU.
  ROCM_PATH       ROCm's folder. The default is hipconfig's, conda's, /opt/rocm or /usr, else, from
                  a checkout, the emulator.
  HIP_CLANG_PATH  The folder of clang++. The default is ROCm's, else the PATH.
"""

# Builds pass these by -Xcompiler, often beside a file that does not exist.
HOST_COMPILER_QUESTIONS = ("--version", "-dumpversion", "-dumpfullversion", "-dumpmachine")


def version_text(headers: Path) -> str:
    """CMake knows nvcc by a phrase, and Makefiles read the version from the last line."""
    release = toolkit.release(headers)
    return (
        "crosscub-nvcc: builds CUDA source for AMD GPUs\n"
        "It is not NVIDIA's, but stands in for nvcc: NVIDIA (R) Cuda compiler driver\n"
        f"Cuda compilation tools, release {release.rpartition('.')[0]}, V{release}\n"
    )


def build(request: Request, headers: Path) -> None:
    sources = find_sources(request)
    cmake_build.resume()
    toolchain = find_toolchain(headers)
    cmake_probes.name_libraries(request, toolchain)
    if not request.silent:
        for warning in dict.fromkeys(request.warnings):
            say(f"warning: {warning}")
    with tempfile.TemporaryDirectory(prefix="crosscub-nvcc-") as scratch:
        Build(request, toolchain, Path(scratch).absolute()).make(sources)


def main(arguments: list[str], headers: Path) -> int:
    raise_on_stop_signals()
    try:
        request = parse(arguments)
        if request.show_help:
            print(HELP, end="")
        elif request.show_version:
            print(version_text(headers), end="")
        elif request.show_toolkit:
            print(toolkit.folder(find_toolchain(headers)))
        elif questions := [flag for flag in request.flags if flag in HOST_COMPILER_QUESTIONS]:
            subprocess.run([find_toolchain(headers).clang, *questions], check=True)
        elif cmake_probes.is_probe(request):
            cmake_probes.answer(request, find_toolchain(headers))
        else:
            build(request, headers)
        sys.stdout.flush()
    except (Refusal, OSError) as error:
        say(f"error: {error}")
        return 1
    except subprocess.CalledProcessError as failure:
        # The program has given its own message.
        return failure.returncode if failure.returncode > 0 else 128 - failure.returncode
    except Stopped as stopped:
        # A shell ends its script only if the signal itself ended the command.
        (number,) = stopped.args
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)
    return 0
