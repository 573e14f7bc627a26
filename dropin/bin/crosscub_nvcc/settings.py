"""The environment variables that choose the toolchain, the targets and the place of our data."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .messages import Refusal

PATHS = ("ROCM_PATH", "HIP_CLANG_PATH", "CROSSCUB_LIBCUDACXX")


def given() -> dict[str, str]:
    """Those that are set, in a form that holds in any directory."""
    values = {name: os.environ.get(name, "") for name in ("CROSSCUB_ARCH", *PATHS)}
    return {n: os.path.abspath(v) if n in PATHS else v for n, v in values.items() if v}


@contextmanager
def data_folder(kind: str, content: bytes) -> Iterator[Path]:
    """Where to make a folder that builds go on naming, which therefore is no cache."""
    home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share").absolute()
    folder = home / "crosscub" / f"{kind}-{hashlib.sha256(content).hexdigest()[:12]}"
    try:
        yield folder
    except OSError as error:
        raise Refusal(f"cannot make '{folder}': {error.strerror}; set XDG_DATA_HOME") from error
