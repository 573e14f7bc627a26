"""A test case whose scratch folder takes the place of / wherever ROCm and GPUs are looked for."""

from __future__ import annotations

import os

from scratch_folder import InScratchFolder

SETTINGS = ("CROSSCUB_ARCH", "ROCM_PATH", "HIP_CLANG_PATH", "HIP_DEVICE_LIB_PATH", "CONDA_PREFIX")


class OnStandInMachine(InScratchFolder):
    def setUp(self) -> None:
        super().setUp()
        for name in SETTINGS:
            self.environment.pop(name, None)
        self.environment["CROSSCUB_DETAIL_SYSTEM_ROOT"] = str(self.folder)
        self.environment["PATH"] = f"{self.folder}/bin{os.pathsep}{self.environment['PATH']}"
        # These hide the real machine's.
        self.write_program("bin/hipconfig", "exit 1")
        self.write_program("bin/nvidia-smi", "exit 1")

    def write_program(self, name: str, commands: str) -> None:
        self.write(name, f"#!/bin/sh\n{commands}\n").chmod(0o755)

    def write_rocm(self, root: str, libraries: str, release: str = "7.2") -> None:
        """Its headers and runtime, without a compiler."""
        major, minor = release.split(".")
        version = f"#define HIP_VERSION_MAJOR {major}\n#define HIP_VERSION_MINOR {minor}\n"
        self.write(f"{root}/include/hip/hip_version.h", version)
        self.write(f"{root}/include/rocprim/rocprim_version.hpp", "")
        self.write(f"{root}/{libraries}/libamdhip64.so", "")
