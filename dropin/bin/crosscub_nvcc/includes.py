"""The folders that every compilation searches."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path

from . import settings
from .messages import Refusal
from .toolchain import Toolchain, file_holds

# Where an installation of CCCL, a CUDA toolkit or CCCL's source tree has cuda/.
LIBCUDACXX_PLACES = (".", "cccl", "include", "include/cccl", "libcudacxx/include")
# The folders that belong to libcu++, and that of libhipcxx.
LIBCUDACXX_PARTS = ("cuda", "nv", "hip")
HEADER_TEST = re.compile(rb'(__has_include\s*\(\s*[<"])(cuda/[\w/.]+)')


def include_folders(toolchain: Toolchain) -> list[Path]:
    """In the order of the search, for CUDA and host files alike."""
    folders = [toolchain.headers / "dropin", toolchain.headers]
    if toolchain.rocm != Path("/usr"):
        folders.append(toolchain.rocm / "include")
    libcudacxx = libcudacxx_folder(toolchain)
    return [*folders, libcudacxx] if libcudacxx else folders


def libcudacxx_folder(toolchain: Toolchain) -> Path | None:
    """One that has libcu++ and nothing else, unless ROCm has libhipcxx or there is none."""
    if (toolchain.rocm / "include/hip/std/version").exists():
        return None
    if named := os.environ.get("CROSSCUB_LIBCUDACXX"):
        return _alone(_find_libcudacxx(named))
    # cmake/install_nvcc.cmake makes the first, and the scripts the second.
    made = (toolchain.headers / "libcudacxx", toolchain.rocm / "libcudacxx")
    return next((folder for folder in made if _has_libcudacxx(folder)), None)


def with_true_header_tests(text: bytes, toolchain: Toolchain) -> bytes:
    """Makes __has_include false for a header of ours that only leads to one that libcu++ lacks."""

    def answer(test: re.Match[bytes]) -> bytes:
        name = os.fsdecode(test[2])
        ours, *others = include_folders(toolchain)
        found = any((folder / name).is_file() for folder in [*others, toolchain.rocm / "include"])
        if found or not file_holds(ours / name, b"libcudacxx/required.hpp"):
            return test[0]
        return test[1] + test[2].replace(b"cuda", b"none", 1)

    return HEADER_TEST.sub(answer, text)


def _has_libcudacxx(folder: Path) -> bool:
    return (folder / "cuda/std/version").exists()


def _find_libcudacxx(named: str) -> Path:
    for place in LIBCUDACXX_PLACES:
        if _has_libcudacxx(Path(named, place)):
            return Path(named, place).resolve()
    raise Refusal(
        f"CROSSCUB_LIBCUDACXX is '{named}', which lacks cuda/std/version: name the folder of"
        " NVIDIA's CCCL, of a CUDA toolkit or of libhipcxx"
    )


def _alone(folder: Path) -> Path:
    """A folder of links, since NVIDIA's cub/, thrust/ and runtime headers lie beside libcu++."""
    with settings.data_folder("libcudacxx", bytes(folder)) as links:
        links.mkdir(parents=True, exist_ok=True)
        for part in LIBCUDACXX_PARTS:
            if (folder / part).is_dir():
                with suppress(FileExistsError):
                    (links / part).symlink_to(folder / part)
    return links
