"""The wrapper behind ccache, under signals, and with files that are hard to read."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import time
import tracemalloc
import unittest
from pathlib import Path

from crosscub_nvcc.lexer import only_code
from scratch_folder import NVCC, InScratchFolder


class BehindCcache(InScratchFolder):
    @unittest.skipUnless(shutil.which("ccache"), "ccache is not installed")
    def test_only_the_same_compilation_is_reused(self) -> None:
        self.environment.update(CCACHE_DIR=str(self.folder / "cache"), CROSSCUB_ARCH="gfx942")

        def build(word: str) -> bytes:
            text = f'#ifndef __CUDA_ARCH__\nauto word = "{word}";\n#endif\n__global__ void k() {{}}'
            os.utime(self.write("a.cu", text), (0, 0))
            time.sleep(1.1)  # ccache distrusts a file that has only just changed.
            self.succeed("ccache", NVCC, "-c", "a.cu", "-o", "a.o")
            return (self.folder / "a.o").read_bytes()

        self.assertEqual(build("first word"), build("first word"))
        self.assertIn("preprocessed_cache_hit\t1", self.succeed("ccache", "--print-stats").stdout)
        self.assertIn(b"other word", build("other word"))
        self.environment["CROSSCUB_ARCH"] = "gfx1100"
        self.assertIn(b"gfx1100", build("other word"))


class Signals(InScratchFolder):
    def test_leave_no_file_and_no_process(self) -> None:
        # A compiler with a child of its own, which says when it runs.
        script = '#!/bin/sh\ntouch "$TMPDIR/partial"\nsleep 60 &\necho $! >new; mv new pid; wait\n'
        self.write("clang/clang++", script).chmod(0o755)
        self.write("a.cu", "__CUDACC__")
        (self.folder / "tmp").mkdir()
        self.environment["TMPDIR"] = str(self.folder / "tmp")
        self.environment["HIP_CLANG_PATH"] = str(self.folder / "clang")
        pid = self.folder / "pid"
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            with self.subTest(number):
                pid.unlink(missing_ok=True)
                command = ["env", "--default-signal", NVCC, "-c", "a.cu"]
                with subprocess.Popen(command, cwd=self.folder, env=self.environment) as wrapper:
                    while not pid.exists() and wrapper.poll() is None:
                        time.sleep(0.01)
                    wrapper.send_signal(number)
                self.assertEqual(wrapper.returncode, -number)
                self.assertEqual(os.listdir(self.folder / "tmp"), [])
                self.assert_ends(int(pid.read_text()))

    def assert_ends(self, pid: int) -> None:
        for _ in range(500):
            try:
                if Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z":
                    return
            except (FileNotFoundError, ProcessLookupError):
                return
            time.sleep(0.01)
        self.fail("the compiler's child still runs")


class AwkwardFiles(InScratchFolder):
    def test_are_copied_whatever_their_names(self) -> None:
        for folder in ("back\\slash", 'semi;colon "quoted"', os.fsdecode(b"Latin-1 \xe9")):
            with self.subTest(ascii(folder)):
                self.write(f"{folder}/k.cuh", '#ifndef __CUDACC__\n#error\n#endif\n#include "j.h"')
                self.write(f"{folder}/j.h", "#ifndef __NVCC__\n#error\n#endif\n")
                self.write("a.cu", "#include <k.cuh>")
                self.assertIn("k.cuh", self.nvcc("-MM", "a.cu", "-I", folder))

    def test_a_pipe_is_refused(self) -> None:
        os.mkfifo(self.folder / "a.cu")
        self.assert_fails("a.cu' twice: save it as a plain file", NVCC, "-c", "a.cu")

    def test_a_missing_header_is_named_at_its_line(self) -> None:
        self.write("a.cu", '#if __CUDACC__\n#include "absent.h"\n#endif')
        self.assert_fails("a.cu:2:10: fatal error: 'absent.h' file not found", NVCC, "-c", "a.cu")

    def test_a_long_literal_takes_little_memory(self) -> None:
        text = b'auto a = "' + b"\\x00 abcde" * 200_000 + b'"; // ' + b"\\ " * 200_000 + b"\nb;"
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        code = only_code(text)
        self.assertLess(tracemalloc.get_traced_memory()[1], 5 * len(text))
        self.assertEqual(code.replace(b'"', b"").split(), [b"auto", b"a", b"=", b";", b"b;"])
