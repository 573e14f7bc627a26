"""What the wrapper keeps in a CMake build folder.

It lies among CMake's own records of the compilers, so it goes when CMake is given another one.
"""

from __future__ import annotations

import json
import os
import re
import time
from pathlib import Path

from . import settings, toolkit
from .messages import Refusal
from .toolchain import Toolchain

# CMake empties the folder of redirected packages at each run, and then reads CMakeSystem.cmake.
RESTORE_PACKAGES = """
get_property(_crosscub_trying GLOBAL PROPERTY IN_TRY_COMPILE)
if(NOT _crosscub_trying)
  file(COPY "${CMAKE_CURRENT_LIST_DIR}/crosscub/packages/"
       DESTINATION "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}")
  file(TOUCH "${CMAKE_CURRENT_LIST_FILE}") # crosscub-nvcc may have dated it ahead.
endif()
"""
# A redirection also comes before a project's own FindCUB.cmake, whose targets the project expects.
OWN_MODULE_FIRST = """\
if(NOT _crosscub_in_module_${CMAKE_FIND_PACKAGE_NAME})
  set(_crosscub_in_module_${CMAKE_FIND_PACKAGE_NAME} TRUE)
  include(Find${CMAKE_FIND_PACKAGE_NAME} OPTIONAL RESULT_VARIABLE _crosscub_module)
  unset(_crosscub_in_module_${CMAKE_FIND_PACKAGE_NAME})
  if(_crosscub_module)
    return()
  endif()
endif()
"""
A_DAY = 24 * 60 * 60


def prepare(records: Path, toolchain: Toolchain) -> None:
    """Saves the settings, and makes find_package take our packages before any of NVIDIA's.

    `records` is CMakeFiles/VERSION. Being called is the only say that a compiler has in CMake.
    """
    system = records / "CMakeSystem.cmake"
    if not system.is_file():
        return
    files = _openmp_package(toolchain)
    for name in toolkit.PACKAGES:
        files |= toolkit.package_files(toolchain, name)
        files[f"{name}-config.cmake"] = OWN_MODULE_FIRST + files[f"{name}-config.cmake"]
    for folder in (records / "crosscub/packages", records.parent / "pkgRedirects"):
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / name).write_bytes(os.fsencode(text))
    (records / "crosscub/settings.json").write_text(json.dumps(settings.given()))
    if RESTORE_PACKAGES.encode() not in system.read_bytes():
        with system.open("a") as file:
            file.write(RESTORE_PACKAGES)
    if (records.parent / "FindOpenMP").is_dir():
        # The project has already found g++'s OpenMP. This makes the build run CMake once more.
        os.utime(system, (time.time() + A_DAY,) * 2)


def resume() -> None:
    """Within a build folder, takes the settings that it was configured with as the defaults."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        saved = folder.glob("CMakeFiles/*/crosscub/settings.json")
        # Another user's file must not choose the programs that we run.
        saved_here = [path for path in saved if path.stat().st_uid in (0, os.getuid())]
        if saved_here:
            newest = max(saved_here, key=os.path.getmtime)
            for name, value in json.loads(newest.read_text()).items():
                os.environ[name] = os.environ.get(name) or value
            _refuse_nvidias_runtime(folder / "CMakeCache.txt")
            return


def _refuse_nvidias_runtime(cache: Path) -> None:
    """The host's files would allocate with NVIDIA's runtime, and the kernels run on AMD's."""
    text = os.fsdecode(cache.read_bytes()) if cache.is_file() else ""
    for name in re.findall(r"^CUDA_CUDART(?:_LIBRARY)?:FILEPATH=(.*)$", text, re.MULTILINE):
        if os.path.isfile(name) and not Path(name).read_bytes().startswith(b"INPUT("):
            raise Refusal(
                f"this project found NVIDIA's '{name}' before it enabled CUDA:"
                ' configure it with --fresh -DCUDAToolkit_ROOT="$(crosscub-nvcc --cuda-home)"'
            )


def _openmp_package(toolchain: Toolchain) -> dict[str, str]:
    """CMake's own module, with one library for the code of both compilers."""
    library = toolkit.openmp_library(toolchain)
    if not library:
        return {}
    choice = f'set(OpenMP_gomp_LIBRARY [==[{library}]==] CACHE FILEPATH "" FORCE)'
    return {
        "openmp-config-version.cmake": "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n",
        "openmp-config.cmake": f"{choice}\ninclude(FindOpenMP)\n",
    }
