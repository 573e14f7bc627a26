"""Recognises NVIDIA's own files, which a Makefile names and an AMD build must not use."""

from __future__ import annotations

import re
from pathlib import Path

# Every toolkit's include folder has this file.
TOOLKIT_MARK = "crt/host_config.h"
RUNTIME_LIBRARIES = re.compile(r"cuda|cudart(_static)?|cudadevrt|culibos")
OTHER_LIBRARIES = re.compile(
    r"(cublas(Lt)?|cudnn|cufftw?|cufile|cupti|curand|cusolver|cusparse(Lt)?|cutensor|nccl|npp[a-z]+"
    r"|nvidia-ml|nvjpeg|nvJitLink|nvrtc|nvToolsExt)(_static)?"
)


def library_name(word: str) -> str:
    """Gives "m" for -lm and for a path of libm.a or libm.so.6; otherwise nothing."""
    match = re.fullmatch(r"-l([^:]+)|(?:.*/|-l:)?lib([^/.]+)\.(?:a|so[.\d]*)", word)
    return match[1] or match[2] if match else ""


def is_toolkit_include(folder: str) -> bool:
    path = Path(folder)
    is_cccl = (path / "cub/cub.cuh").exists() and (path / "cuda/std/version").exists()
    return is_cccl or (path / TOOLKIT_MARK).exists()


def name_in_cub(header: Path) -> Path | None:
    """Gives cub/... if the header belongs to a copy of CUB."""
    for folder in header.parents:
        if (folder / "cub.cuh").exists() and (folder / "util_type.cuh").exists():
            return "cub" / header.relative_to(folder)
    return None
