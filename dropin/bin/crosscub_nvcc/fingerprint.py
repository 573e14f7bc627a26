"""Makes the output of -E stand for the whole compilation, since ccache takes it to.

-E shows one GPU's view, as nvcc's does, but the object also depends on the host's view and on the
environment. ccache skips -E while the files that it names are unchanged, unless one of them holds
the word __TIME__. This file does, so the output names it.
"""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path


def trailer(command: list[str], other_views: Iterable[bytes]) -> bytes:
    digest = hashlib.sha256(os.fsencode("\0".join(command)))
    for module in sorted(Path(__file__).parent.rglob("*.*")):
        digest.update(module.read_bytes())
    for text in other_views:
        digest.update(text)
    name = re.sub(rb'(["\\])', rb"\\\1", os.fsencode(__file__))
    return b'# 1 "%s" 3\n#pragma crosscub_nvcc "%s"\n' % (name, digest.hexdigest().encode())
