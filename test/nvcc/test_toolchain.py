"""How the wrapper finds its headers, ROCm and the targets."""

from __future__ import annotations

import os
import re

from scratch_folder import NVCC, PROGRAM, InScratchFolder
from stand_in_machine import OnStandInMachine


class Checkout(InScratchFolder):
    def test_needs_no_setting(self) -> None:
        if not self.forget_emulated_rocm() or "HIP_CLANG_PATH" in self.environment:
            self.skipTest("this machine has ROCm")
        del self.environment["CROSSCUB_ARCH"]
        self.write("a.cu", PROGRAM)
        self.succeed(NVCC, "a.cu")
        self.assertEqual(self.output_of("a.out"), "42\n")


class Installed(InScratchFolder):
    def test_works_when_moved_and_linked_to(self) -> None:
        build = os.environ["BUILD_FOLDER"]
        self.succeed(os.environ["CMAKE"], "--install", build, "--prefix", "first")
        prefix = (self.folder / "first").rename(self.folder / "moved here")
        (self.folder / "nvcc").symlink_to(prefix / "bin/crosscub-nvcc")
        installed = sorted(prefix.rglob("*"))
        self.write("a.cu", "#include <cub/version.cuh>\n" + PROGRAM)

        self.succeed("./nvcc", "a.cu", "-MD")
        self.assertEqual(self.output_of("a.out"), "42\n")
        self.assertIn(
            "moved\\ here/include/crosscub/dropin/cub/", (self.folder / "a.d").read_text()
        )
        self.assertEqual(sorted(prefix.rglob("*")), installed)


class StandInRocm(OnStandInMachine):
    """A folder shaped like ROCm, whose programs only print."""

    def setUp(self) -> None:
        super().setUp()
        self.write_rocm("rocm", "lib")
        self.write_program("rocm/llvm/bin/clang++", "exit 1")
        self.write_program("rocm/llvm/bin/amdgpu-arch", "echo gfx90a; echo gfx90a; echo gfx1201")
        self.write_program("bin/hipconfig", "echo rocm")

    def command(self, *flags: str) -> str:
        return self.succeed(NVCC, "--dryrun", "-c", "a.cu", *flags).stderr

    def targets(self) -> list[str]:
        return re.findall(r"--offload-arch=(\S+)", self.command())

    def test_takes_its_compiler_and_the_machines_gpus(self) -> None:
        self.assertIn("/rocm/llvm/bin/clang++", self.command())
        self.assertEqual(self.targets(), ["gfx90a", "gfx1201"])

    def test_takes_the_named_targets_instead(self) -> None:
        self.environment["CROSSCUB_ARCH"] = "gfx942:xnack-,gfx1100 gfx11-generic"
        self.assertEqual(self.targets(), ["gfx942:xnack-", "gfx1100", "gfx11-generic"])

    def test_has_per_thread_streams(self) -> None:
        self.assertIn("-fgpu-default-stream=per-thread", self.command("-default-stream=per-thread"))

    def test_says_what_to_set(self) -> None:
        command = [NVCC, "--dryrun", "a.cu"]
        self.write_program("rocm/llvm/bin/amdgpu-arch", "exit 1")
        self.assert_fails("found no AMD GPU: set CROSSCUB_ARCH", *command)
        self.environment["CROSSCUB_ARCH"] = "sm_90"
        self.assert_fails("CROSSCUB_ARCH holds 'sm_90'", *command)
        self.environment.update(ROCM_PATH="rocm", HIP_CLANG_PATH="nowhere")
        self.assert_fails("set HIP_CLANG_PATH", *command)
        self.environment["ROCM_PATH"] = "nowhere"
        self.assert_fails("ROCM_PATH is 'nowhere'", *command)
