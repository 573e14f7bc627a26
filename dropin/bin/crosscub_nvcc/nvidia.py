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

# The start of a header's name, its library, and ROCm's counterpart.
LIBRARY_HEADERS = {
    "cublas": ("cuBLAS", "hipBLAS"),
    "cudnn": ("cuDNN", "MIOpen"),
    "cufft": ("cuFFT", "hipFFT"),
    "cufile": ("cuFile", "hipFile"),
    "cupti": ("CUPTI", "rocprofiler"),
    "curand": ("cuRAND", "hipRAND"),
    "cusolver": ("cuSOLVER", "hipSOLVER"),
    "cusparse": ("cuSPARSE", "hipSPARSE"),
    "cutensor": ("cuTENSOR", "hipTensor"),
    "nccl": ("NCCL", "RCCL"),
    "npp": ("NPP", "RPP"),
    "nvjpeg": ("nvJPEG", "rocJPEG"),
    "nvml": ("NVML", "AMD SMI"),
    "nvrtc": ("NVRTC", "hipRTC"),
}


def lack_of_library(header: str) -> str:
    """Why the header cannot serve, if it belongs to one of NVIDIA's libraries."""
    # dropin/ has neither, since clients take them for the sign that libcu++ is installed.
    if header in ("cuda/std/version", "cuda/__cccl_config"):
        return (
            f"<{header}> belongs to libcu++: install it, and set CROSSCUB_LIBCUDACXX to its folder"
        )
    for start, (library, counterpart) in LIBRARY_HEADERS.items():
        if re.fullmatch(rf"{start}\w*\.h", header):
            return (
                f"<{header}> belongs to {library}, which does not run on AMD GPUs: turn off the"
                f" project's use of {library}, or port it to {counterpart}"
            )
    return ""


def library_name(word: str) -> str:
    """Gives "m" for -lm and for a path of libm.a or libm.so.6; otherwise nothing."""
    match = re.fullmatch(r"-l([^:]+)|(?:.*/|-l:)?lib([^/.]+)\.(?:a|so[.\d]*)", word)
    return match[1] or match[2] if match else ""


def is_toolkit_include(folder: str) -> bool:
    path = Path(folder)
    is_cccl = (path / "cub/cub.cuh").exists() and (path / "cuda/std/version").exists()
    return is_cccl or (path / TOOLKIT_MARK).exists()


def holds_thrust_or_libcudacxx(folder: str) -> bool:
    """Whether NVIDIA's are there, as in CCCL's source tree or among a project's dependencies."""
    marks = ("thrust/system/cuda/detail/reduce.h", "cuda/std/version")
    is_amds = any(Path(folder, m).exists() for m in ("thrust/rocthrust_version.hpp", "hip/std"))
    return not is_amds and any(Path(folder, mark).exists() for mark in marks)


def name_in_cub(header: Path) -> Path | None:
    """Gives cub/... if the header belongs to a copy of CUB."""
    for folder in header.parents:
        if (folder / "cub.cuh").exists() and (folder / "util_type.cuh").exists():
            return "cub" / header.relative_to(folder)
    return None
