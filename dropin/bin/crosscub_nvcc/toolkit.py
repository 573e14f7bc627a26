"""A folder shaped like a CUDA toolkit, for CMake and for builds that take CUDA_HOME.

It is generated, since it must name this machine's ROCm, and an installation may be read-only.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shlex
import tempfile
from pathlib import Path
from typing import Union

from . import nvidia, settings
from .includes import include_folders
from .toolchain import Toolchain, cuda_version, output_of

# Each file's text, or the target of a link.
Tree = dict[str, Union[str, Path]]

RUNTIME_LIBRARIES = ("cudart.so", "cudart_static.a", "cudadevrt.a", "culibos.a", "cuda.so")
PACKAGES = ("cccl", "cub", "libcudacxx", "thrust")


def release(headers: Path) -> str:
    return "{}.{}.0".format(*cuda_version(headers))


def folder(toolchain: Toolchain) -> Path:
    """Makes it if need be. Its name is a digest of its content, so it never changes once made."""
    tree = _programs(toolchain) | _libraries(toolchain) | _headers(toolchain)
    for name in PACKAGES:
        files = package_files(toolchain, name)
        tree |= {f"lib64/cmake/{name}/{file}": text for file, text in files.items()}
    version = release(toolchain.headers)
    tree |= {
        "lib": Path("lib64"),
        # What build systems look for, to know a toolkit and its version.
        "nvvm/libdevice/.keep": "",
        f"include/{nvidia.TOOLKIT_MARK}": "",
        "version.txt": f"CUDA Version {version}\n",
        "version.json": json.dumps({"cuda": {"name": "crosscub", "version": version}}),
    }
    with settings.data_folder("toolkit", os.fsencode(repr(sorted(tree.items())))) as top:
        if not top.is_dir():
            _write_at_once(tree, top)
    return top


def package_files(toolchain: Toolchain, name: str) -> dict[str, str]:
    """The files by which find_package gets one of CCCL's packages from crosscub."""
    packages = toolchain.headers / "cmake/package"
    if not packages.is_dir():
        packages = toolchain.headers.parents[1] / "lib/cmake/hipcub-crosscub"
    files = (f"{name}-config.cmake", f"{name}-config-version.cmake")
    return {file: f"include([==[{packages}/cccl/{file}]==])\n" for file in files}


def openmp_library(toolchain: Toolchain) -> Path | None:
    """clang's, which also serves g++'s code. With both libraries, threads get wrong numbers."""
    libraries = toolchain.clang.resolve().parents[1] / "lib"
    return next(iter([*libraries.glob("libomp.so"), *libraries.glob("*-gnu/libomp.so")]), None)


def _programs(toolchain: Toolchain) -> Tree:
    wrapper = toolchain.headers / "dropin/bin/crosscub-nvcc"
    if not wrapper.exists():
        wrapper = toolchain.headers.parents[1] / "bin/crosscub-nvcc"
    script = "#!/bin/sh\n# crosscub-nvcc, with the settings that this folder was made for.\n"
    for name, value in settings.given().items():
        script += f'[ "${name}" ] || export {name}={shlex.quote(value)}\n'
    return {"bin/nvcc": f'{script}exec {shlex.quote(str(wrapper))} "$@"\n'}


def _libraries(toolchain: Toolchain) -> Tree:
    """NVIDIA's names are linker scripts."""
    tree: Tree = {}
    runtime, openmp = toolchain.runtime, openmp_library(toolchain)
    # Programs look here for the runtime, and it looks beside itself for the rest of ROCm.
    if toolchain.rocm != Path("/usr"):
        tree |= {f"lib64/{path.name}": path for path in runtime.parent.glob("lib*.so*")}
    if openmp:
        tree |= {f"lib64/{path.name}": path for path in openmp.parent.glob("libomp.so*")}
        tree["lib64/libgomp.so"] = f'INPUT("{openmp}")\n'
    # Older versions of libgcc lack the host's conversions of 16-bit floats.
    builtins = output_of(str(toolchain.clang), "--rtlib=compiler-rt", "-print-libgcc-file-name")
    inputs = " ".join(f'"{path}"' for path in (runtime, Path(builtins)) if path.is_file())
    tree |= {f"lib64/lib{name}": f"INPUT({inputs})\n" for name in RUNTIME_LIBRARIES}
    return tree | {"lib64/stubs/libcuda.so": Path("../libcuda.so")}


def _headers(toolchain: Toolchain) -> Tree:
    """One folder that gives a host compiler what the wrapper's several give clang."""
    folders = [path for path in include_folders(toolchain) if path != toolchain.headers]
    tree = _merged("include", folders)
    apart = ("include/bin", "include/hipcub", "include/thrust")
    tree = {n: v for n, v in tree.items() if not n.startswith(apart)}
    # rocThrust's version must show here also when it lies in /usr/include, which is not merged.
    folders = list(dict.fromkeys([*folders, toolchain.rocm / "include"]))
    tree |= _merged("include/thrust", [f / "thrust" for f in folders if (f / "thrust").is_dir()])
    for name, line in _version_lines(toolchain, folders).items():
        tree[f"include/{name}"] = f"{tree.get(f'include/{name}', '')}#if 0\n{line}\n#endif\n"
    ours = ("hipcub", "hipcub_core")
    return tree | {f"include/{name}": toolchain.headers / name for name in ours}


def _version_lines(toolchain: Toolchain, folders: list[Path]) -> dict[str, str]:
    """What build systems look for in the text of a header, without compiling it."""
    major, minor = cuda_version(toolchain.headers)
    number = 1000 * major + 10 * minor
    lines = {"cuda.h": f"#define CUDA_VERSION {number}"}
    lines["cuda_runtime_api.h"] = f"#define CUDART_VERSION {number}"
    for header in (folder / "thrust/version.h" for folder in folders):
        text = header.read_text() if header.is_file() else ""
        if found := re.search(r"#define THRUST_VERSION \d+", text):
            return lines | {"thrust/version.h": found[0]}
    return lines


def _merged(name: str, paths: list[Path]) -> Tree:
    """The paths are of one name in each include folder that has it, in the order of the search."""
    if not paths[0].is_dir():
        return {name: _forwarding_header(name, paths)}
    # The top folder gets files of its own, which through a link would land among our headers.
    if len(paths) == 1 and name != "include":
        return {name: paths[0]}
    entries: dict[str, list[Path]] = {}
    for path in filter(Path.is_dir, paths):
        for entry in path.iterdir():
            entries.setdefault(entry.name, []).append(entry)
    return {n: v for e, same in entries.items() for n, v in _merged(f"{name}/{e}", same).items()}


def _forwarding_header(name: str, paths: list[Path]) -> str:
    """An #include_next in the first header comes back to this one, and then gets the second."""
    text = "#pragma GCC system_header\n"
    if len(paths) == 1:
        return f'{text}#include "{paths[0]}"\n'
    inside = "CROSSCUB_DETAIL_INSIDE_" + hashlib.sha256(os.fsencode(name)).hexdigest()[:12]
    return (
        f'{text}#ifdef {inside}\n#include "{paths[1]}"\n#else\n'
        f'#define {inside}\n#include "{paths[0]}"\n#undef {inside}\n#endif\n'
    )


def _write_at_once(tree: Tree, top: Path) -> None:
    """Several builds may ask for the folder at the same time."""
    top.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=top.parent) as scratch:
        draft = Path(scratch, "toolkit")
        for name, content in tree.items():
            path = draft / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, Path):
                path.symlink_to(content)
            else:
                path.write_bytes(os.fsencode(content))
        (draft / "bin/nvcc").chmod(0o755)
        try:
            draft.rename(top)
        except OSError:
            if not top.is_dir():
                raise
