"""The environment variables that choose the toolchain and the targets."""

from __future__ import annotations

import os

PATHS = ("ROCM_PATH", "HIP_CLANG_PATH", "CROSSCUB_LIBCUDACXX")


def given() -> dict[str, str]:
    """Those that are set, in a form that holds in any directory."""
    values = {name: os.environ.get(name, "") for name in ("CROSSCUB_ARCH", *PATHS)}
    return {n: os.path.abspath(v) if n in PATHS else v for n, v in values.items() if v}
