"""Private copies of the user's files, which clang reads in place of the originals."""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from . import macros, nvidia
from .includes import libcudacxx_folder, with_true_header_tests
from .macros import View
from .messages import Refusal
from .ptx.statements import may_have_ptx
from .rewrite import close_launches, name_old_base_traits
from .toolchain import Toolchain

# The headers of the compiler, of the C and C++ libraries, and of AMD's libraries wherever they are.
VENDORS = re.compile(
    r"/lib/clang/[\d.]+/include/|/include/([\w-]+/)?c\+\+/|^/usr/include/([\w-]+/)?bits/"
    r"|/include/(hip|hsa|thrust|miopen|rccl|(hip|roc)(blas(lt)?|fft|prim|rand|solver|sparse|wmma))/"
)
# The C library's headers, whose asm gives names to symbols, or is the host's.
C_LIBRARY = re.compile(r"^/usr/include/(([\w-]+/)?(sys|asm|linux|gnu)/)?[\w-]+\.h$")
# Tells a device job to look for PTX.
MAY_HAVE_PTX = "CROSSCUB_DETAIL_MAY_HAVE_PTX"
# The headers whose functions are PTX. The rest of libcu++ does without the slower translation.
PTX_OF_LIBCUDACXX = re.compile(r"/cuda/(ptx|warp|hierarchy)$")


def folders_of_the_layer(headers: Path) -> list[Path]:
    names = ("dropin", "hipcub", "hipcub_core", "rocprim_backend", "kernel_backend")
    return [headers / name for name in names]


class Overlay:
    def __init__(self, toolchain: Toolchain, scratch: Path, view: View) -> None:
        self._toolchain = toolchain
        folders = folders_of_the_layer(toolchain.headers)
        if toolchain.rocm != Path("/usr"):
            folders.append(toolchain.rocm / "include")
        libcudacxx = libcudacxx_folder(toolchain)
        parts = libcudacxx.iterdir() if libcudacxx else []
        self._libcudacxx = tuple(f"{part.resolve()}/" for part in parts)
        self._not_the_users = tuple(f"{folder.resolve()}/" for folder in folders)
        self._folder = Path(tempfile.mkdtemp(dir=scratch))
        self._view = view
        self._seen: set[str] = set()
        self.hides_hip_port = False
        self.flags: list[str] = []
        # For copies that also hold the errors of `macros.probes`.
        self.probing_flags: list[str] = []

    def add(self, names: Iterable[str]) -> bool:
        """Copies the files that need a change. Returns whether that may change what is included."""
        includes_may_change = False
        for path in [os.path.realpath(name) for name in dict.fromkeys(names)]:
            if path in self._seen or path.startswith(self._not_the_users) or path == os.devnull:
                continue
            self._seen.add(path)
            if path.startswith(self._libcudacxx):
                if PTX_OF_LIBCUDACXX.search(path):
                    self.flags += [f"-D{MAY_HAVE_PTX}", "-DCROSSCUB_DETAIL_TRANSLATES_LIBCUDACXX"]
            elif not VENDORS.search(path):
                includes_may_change |= self._copy(Path(path))
        return includes_may_change

    def _copy(self, original: Path) -> bool:
        if not original.is_file():
            raise Refusal(f"cannot read '{original}' twice: save it as a plain file first")
        text = original.read_bytes()
        stand_in = self._our_header(original)
        probes = {} if stand_in else macros.probes(text, self._view)
        respelled = stand_in or with_true_header_tests(
            macros.respell(text, self._view), self._toolchain
        )
        self.hides_hip_port |= self._view is View.NVCC and macros.tests_hipcc(text)
        if not stand_in and not C_LIBRARY.match(str(original)) and may_have_ptx(text):
            self.flags.append(f"-D{MAY_HAVE_PTX}")
        changed = name_old_base_traits(close_launches(respelled))
        if changed != text:
            self.flags += self._remap(original, changed)
        if respelled == text and not probes:
            return False
        for at, message in sorted(probes.items(), reverse=True):
            respelled = b"%s\n#error %s%s" % (respelled[:at], message, respelled[at:])
        self.probing_flags += self._remap(original, respelled)
        return True

    def _our_header(self, original: Path) -> bytes:
        """What stands in for a header of another copy of CUB or hipCUB."""
        if original.suffix == ".cuh" and (name := nvidia.name_in_cub(original)):
            ours = self._toolchain.headers / "dropin" / name
        elif original.suffix == ".hpp" and (name := name_in_hipcub(original)):
            ours = self._toolchain.headers / name
        else:
            return b""
        text = f'#pragma clang system_header\n#include "{ours}"\n' if ours.exists() else ""
        return os.fsencode(text)

    def _remap(self, original: Path, text: bytes) -> list[str]:
        """clang knows a file by its inode, so this holds under each of its names."""
        copy = self._folder / str(len(self.flags) + len(self.probing_flags))
        copy.write_bytes(text)
        if ";" in str(original):  # That ends the first name in the flag.
            copy.with_suffix(".link").symlink_to(original)
            original = copy.with_suffix(".link")
        return ["-Xclang", "-remap-file", "-Xclang", f"{original};{copy}"]


def name_in_hipcub(header: Path) -> Path | None:
    """Gives hipcub/... if the header belongs to a copy of hipCUB."""
    for folder in header.parents:
        if folder.name == "hipcub" and (folder / "hipcub.hpp").exists():
            return header.relative_to(folder.parent)
    return None
