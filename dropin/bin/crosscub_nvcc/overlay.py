"""Private copies of the user's files, which clang reads under the names of the originals."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from pathlib import Path

from . import nvidia
from .rewrite import close_launches, name_old_base_traits, open_device_code_guards
from .toolchain import Toolchain


class Overlay:
    def __init__(self, toolchain: Toolchain, folder: Path) -> None:
        self._dropin = toolchain.headers / "dropin"
        ours = ("dropin", "hipcub", "rocprim_backend")
        self._not_the_users = (
            *(f"{toolchain.headers / name}/" for name in ours),
            f"{toolchain.rocm}/include/",
            "/usr/lib/",
        )
        self._folder = folder
        self._seen: set[str] = set()
        # By the original's real path: `#pragma once` must see one file under all its names.
        self._copies: dict[Path, Path] = {}
        self._entries: list[dict[str, str]] = []
        self.flags: list[str] = []

    def add(self, names: Iterable[str]) -> bool:
        """Copies the files that need a change. Returns whether that may change what is included."""
        includes_may_change = False
        for name in names:
            if name in self._seen or name.startswith(self._not_the_users):
                continue
            self._seen.add(name)
            original = Path(name).resolve()
            if not original.is_file():
                continue
            text = original.read_bytes()
            redirected = self._our_cub_header(original) or open_device_code_guards(text)
            includes_may_change |= redirected != text
            if (changed := name_old_base_traits(close_launches(redirected))) != text:
                self._replace(name, original, changed)
        return includes_may_change

    def _our_cub_header(self, original: Path) -> bytes:
        """What stands in for a header of a project's own copy of CUB, which is for NVIDIA only."""
        name = nvidia.name_in_cub(original) if original.suffix == ".cuh" else None
        if name is None or not (self._dropin / name).exists():
            return b""
        return os.fsencode(f'#pragma clang system_header\n#include "{self._dropin / name}"\n')

    def _replace(self, name: str, original: Path, text: bytes) -> None:
        copy = self._copies.setdefault(original, self._folder / f"copy{len(self._copies)}")
        copy.write_bytes(text)
        self._entries.append(
            {"type": "file", "name": os.path.abspath(name), "external-contents": str(copy)}
        )
        description = {"version": 0, "use-external-names": False, "roots": self._entries}
        path = self._folder / "overlay.json"
        path.write_bytes(os.fsencode(json.dumps(description, ensure_ascii=False)))
        self.flags = ["-ivfsoverlay", str(path)]
