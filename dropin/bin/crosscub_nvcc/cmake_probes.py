"""Answers the calls by which CMake learns about its CUDA compiler.

CMake reads the lines that nvcc prints under -v, so these have their form.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from . import cmake_build, toolkit
from .clang import Clang
from .messages import Refusal
from .request import Request
from .toolchain import Toolchain

ASKS_FOR_TOOLKIT = "__cmake_determine_cuda"
IDENTIFIES_COMPILER = "CMakeCUDACompilerId.cu"
ASKS_FOR_LIBRARIES = "CMakeCUDACompilerABI.cu"


def is_probe(request: Request) -> bool:
    return any(
        Path(path).name in (ASKS_FOR_TOOLKIT, IDENTIFIES_COMPILER) for path in request.inputs
    )


def answer(request: Request, toolchain: Toolchain) -> None:
    top = toolkit.folder(toolchain)
    libraries = f'"-L{top}/lib64"'
    # CMake hands on whatever follows -l, if it holds a slash.
    run_path = f'"-l--for-linker=-rpath={toolchain.runtime.parent}"'
    lines = [f"TOP={top}", f"PATH={os.environ['PATH']}", f'INCLUDES="-I{top}/include"']
    lines += [f"LIBRARIES={libraries}", f"cicc -arch compute_{default_architecture(toolchain)}"]
    lines += [f'"{host_linker(request, toolchain)}" {libraries} -lcudart_static {run_path}']
    print("".join(f"#$ {line}\n" for line in lines), end="", file=sys.stderr, flush=True)
    for source in request.inputs:
        if Path(source).name == IDENTIFIES_COMPILER:
            subprocess.run([*Clang(request, toolchain).as_nvcc_for_host(), source], check=True)
            cmake_build.prepare(Path.cwd().parent, toolchain)


def name_libraries(request: Request, toolchain: Toolchain) -> None:
    """Tells CMake what CUDA code needs when another language links it.

    CMake takes that from the first linker command in its test build's output. HIP's runtime is
    named by its full path, so that CMake gives programs a run path for it.
    """
    if not any(Path(path).name == ASKS_FOR_LIBRARIES for path in request.inputs):
        return
    ask = [host_linker(request, toolchain), "-###", os.devnull]
    plan = subprocess.run(ask, capture_output=True, text=True, check=True).stderr
    linker, *words = shlex.split([line for line in plan.splitlines() if line.startswith(" ")][-1])
    command = [linker, f"-L{toolkit.folder(toolchain)}/lib64", *words, f"-l{toolchain.runtime}"]
    print(shlex.join(command), file=sys.stderr, flush=True)


def host_linker(request: Request, toolchain: Toolchain) -> str:
    """The compiler by which CMake links targets that have only CUDA sources."""
    named = request.host_compiler
    candidates = [named, f"{named}/g++"] if named else []
    for candidate in [*candidates, "g++", "c++"]:
        if path := shutil.which(candidate):
            # nvcc adds the C++ library to whatever compiler it is given.
            is_for_c = re.search(r"(cc|clang)(-[\d.]+)?$", path) and not request.mpi_compiler
            if not is_for_c:
                return os.path.abspath(path)
    return str(toolchain.clang)


def default_architecture(toolchain: Toolchain) -> int:
    header = toolchain.headers / "dropin/crosscub/architecture.h"
    found = re.search(r"#define CROSSCUB_CUDA_ARCH (\d+)0\b", header.read_text())
    if not found:
        raise Refusal(f"the headers in '{toolchain.headers}' are incomplete")
    return int(found[1])
