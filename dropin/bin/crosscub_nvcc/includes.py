"""The folders that every compilation searches."""

from __future__ import annotations

from pathlib import Path

from .toolchain import Toolchain


def include_folders(toolchain: Toolchain) -> list[Path]:
    """In the order of the search, for CUDA and host files alike."""
    folders = [toolchain.headers / "dropin", toolchain.headers]
    if toolchain.rocm != Path("/usr"):
        folders.append(toolchain.rocm / "include")
    return folders
