"""A test case that runs CMake, on a machine where NVIDIA's packages are installed too."""

from __future__ import annotations

import shutil
from pathlib import Path

from scratch_folder import InScratchFolder

SETTINGS = ("CROSSCUB_ARCH", "ROCM_PATH", "HIP_CLANG_PATH")


class WithCMake(InScratchFolder):
    # CMake's own response files and run paths cannot hold a comma or an apostrophe.
    folder_name = "Zoë project"

    def setUp(self) -> None:
        super().setUp()
        self.cmake = self.environment["CMAKE"]
        self.environment["XDG_DATA_HOME"] = str(self.folder / "data")
        # NVIDIA's toolkit, in each place where CMake would look.
        for name in ("cccl", "cub", "libcudacxx", "thrust"):
            package = f"nvidia/lib/cmake/{name}/{name}-config"
            self.write(f"{package}.cmake", 'message(FATAL_ERROR "NVIDIA\'s package")')
            self.write(f"{package}-version.cmake", "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
        self.environment["CMAKE_PREFIX_PATH"] = str(self.folder / "nvidia")

    def write_project(self, languages: str, code: str) -> None:
        start = f"cmake_minimum_required(VERSION 3.25)\nproject(p {languages})\n"
        self.write("CMakeLists.txt", start + code)

    def check_whole_project(self, compiler: str, *options: str) -> None:
        shutil.copytree(Path(__file__).with_name("cmake_project"), self.folder, dirs_exist_ok=True)
        configure = [self.cmake, "-B", "build", f"-DCMAKE_CUDA_COMPILER={compiler}", *options]
        self.assertEqual(self.succeed(*configure).stderr, "")
        # The build and a second run of CMake keep the settings of the first.
        for name in SETTINGS:
            self.environment.pop(name, None)
        self.assertEqual(self.succeed(self.cmake, "build").stderr, "")

        def build() -> str:
            result = self.succeed(self.cmake, "--build", "build")
            self.assertNotIn("warning", result.stdout + result.stderr)
            return result.stdout

        build()
        self.assertEqual(self.output_of("build/mixed"), "1 2 496 750 6 0.5\n")
        self.assertEqual(self.output_of("build/only_cuda"), "42\n")
        self.assertNotIn("Building", build())
        self.write("factor.cuh", "constexpr int factor = 5;\n")
        self.assertEqual(build().count("Building"), 1)
        self.assertEqual(self.output_of("build/only_cuda"), "70\n")
