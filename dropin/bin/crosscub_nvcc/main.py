"""From a command line to an exit status."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from .build import Build, find_sources
from .command_line import parse
from .messages import Refusal, say
from .processes import Stopped, raise_on_stop_signals
from .request import Request
from .toolchain import cuda_version, find_toolchain

HELP = """\
Usage: crosscub-nvcc [nvcc's flags] FILE...

Compiles and links CUDA source for AMD GPUs: make NVCC=crosscub-nvcc

It takes nvcc's flags, and names any that it cannot honour. -Xcompiler passes flags to clang, and
--dryrun shows the commands. docs/crosscub-nvcc.md has the rest.

  CROSSCUB_ARCH   The targets, such as gfx942 or gfx942,gfx1100. The default is this machine's GPU.
  ROCM_PATH       ROCm's folder. The default is hipconfig's, else /opt/rocm, else, from a checkout,
                  the emulator.
  HIP_CLANG_PATH  The folder of clang++. The default is ROCm's, else the PATH.
"""


def version_text(headers: Path) -> str:
    """Makefiles look for nvcc's last line but one, so it gives the runtime layer's version."""
    release = "{}.{}".format(*cuda_version(headers))
    return (
        "crosscub-nvcc: builds CUDA source for AMD GPUs\n"
        f"Cuda compilation tools, release {release}, V{release}.0\n"
    )


def build(request: Request, headers: Path) -> None:
    sources = find_sources(request)
    toolchain = find_toolchain(headers)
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
