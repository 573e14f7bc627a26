"""A test case that runs commands in an empty folder with an awkward name."""

from __future__ import annotations

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NVCC = str(ROOT / "dropin/bin/crosscub-nvcc")

# Prints 42.
PROGRAM = """\
#include <cstdio>
__global__ void print(int number) { printf("%d\\n", number); }
int main() { print << <1, 1 >> >(42); return cudaDeviceSynchronize(); }
"""


class InScratchFolder(unittest.TestCase):
    folder_name = "Zoë's project, v2"

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve() / self.folder_name
        self.folder.mkdir()
        self.environment = dict(os.environ)
        # The test's own way to the modules, which the wrapper must find by itself.
        self.environment.pop("PYTHONPATH", None)

    def write(self, name: str, text: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def attempt(self, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )

    def succeed(self, *command: str) -> subprocess.CompletedProcess[str]:
        result = self.attempt(*command)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result

    def nvcc(self, *arguments: str) -> str:
        """Returns the output, and expects no warning."""
        result = self.succeed(NVCC, *arguments)
        self.assertEqual(result.stderr, "")
        return result.stdout

    def assert_fails(self, message: str, *command: str) -> None:
        result = self.attempt(*command)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(message, result.stderr)
        self.assertNotIn("Traceback", result.stderr)

    def output_of(self, program: str) -> str:
        """Runs it with no environment, but for scripts/real-rocm's way to the emulator."""
        emulator = self.environment.get("CROSSCUB_TEST_EMULATOR")
        settings = [f"LD_LIBRARY_PATH={emulator}"] if emulator else []
        return self.succeed("env", "-i", *settings, f"./{program}").stdout

    def forget_emulated_rocm(self) -> bool:
        """Unsets ROCM_PATH if it names this checkout's emulator, and returns whether it did."""
        rocm = Path(self.environment["ROCM_PATH"]).resolve()
        is_emulated = rocm.parent == ROOT / "build" and rocm.name.startswith("emulated-rocm")
        if is_emulated:
            del self.environment["ROCM_PATH"]
        return is_emulated
