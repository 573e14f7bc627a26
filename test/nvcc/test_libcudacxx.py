"""Where libcu++ comes from, and what happens without it."""

from __future__ import annotations

import os
from pathlib import Path

from scratch_folder import NVCC, ROOT, InScratchFolder

HOST_FILE = """\
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/sort.h>
#include <cuda/atomic>
#include <cuda/std/span>
static_assert(THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA);
size_t size_of(const thrust::device_vector<int>& items) { return items.size(); }
void sort_both(thrust::host_vector<int>& a, cuda::std::span<int> b, cuda::atomic<int>& sorts) {
  const auto both = thrust::make_zip_iterator(a.begin(), b.data());
  thrust::sort(both, both + b.size());
  ++sorts;
}
"""


class WithStandInCccl(InScratchFolder):
    def setUp(self) -> None:
        super().setUp()
        self.rocm = Path(self.environment["ROCM_PATH"])
        if (self.rocm / "include/hip/std").exists():
            self.skipTest("this ROCm has libhipcxx")
        for header in ("cuda/std/version", "cuda/std/span", "cub/nvidias.cuh", "thrust/nvidias.h"):
            self.write(f"cccl/include/cccl/{header}", f"found {header}\n")
        self.write("span.cpp", "#include <cuda/std/span>\n")

    def install(self, *options: str) -> str:
        cmake = os.environ["CMAKE"]
        self.succeed(cmake, "-S", str(ROOT), "-B", "build", *options)
        self.succeed(cmake, "--install", "build", "--prefix", "prefix")
        return str(self.folder / "prefix/bin/crosscub-nvcc")

    def forget_libcudacxx(self) -> None:
        self.environment.pop("CROSSCUB_LIBCUDACXX", None)
        # Only the emulator's folder has it, and a ROCm in /usr cannot be moved.
        if not (self.rocm / "libcudacxx").exists():
            return
        (self.folder / "rocm").mkdir()
        for part in self.rocm.iterdir():
            if part.name != "libcudacxx":
                (self.folder / "rocm" / part.name).symlink_to(part)
        self.environment["ROCM_PATH"] = str(self.folder / "rocm")

    def test_the_setting_brings_libcudacxx_and_nothing_beside_it(self) -> None:
        self.environment |= {"CROSSCUB_LIBCUDACXX": "cccl", "XDG_DATA_HOME": str(self.folder)}
        self.assertIn("found cuda/std/span", self.nvcc("-E", "span.cpp"))
        for header in ("cub/nvidias.cuh", "thrust/nvidias.h"):
            self.write("other.cpp", f"#include <{header}>\n")
            self.assert_fails("file not found", NVCC, "-E", "other.cpp")

    def test_a_folder_without_it_is_refused(self) -> None:
        message = "lacks cuda/std/version"
        self.environment["CROSSCUB_LIBCUDACXX"] = "cccl/include/cccl/cub"
        self.assert_fails(message, NVCC, "-E", "span.cpp")
        result = self.attempt(os.environ["CMAKE"], "-S", str(ROOT), "-B", "build")
        self.assertIn(message, " ".join(result.stderr.split()))

    def test_an_installation_keeps_a_copy(self) -> None:
        self.forget_libcudacxx()
        nvcc = self.install(f"-DCROSSCUB_LIBCUDACXX={self.folder / 'cccl'}")
        (self.folder / "cccl").rename(self.folder / "gone")
        self.assertIn("found cuda/std/span", self.succeed(nvcc, "-E", "span.cpp").stdout)
        self.assertEqual(list(self.folder.glob("prefix/**/nvidias.*")), [])

    def test_without_it_a_header_says_what_to_install(self) -> None:
        self.forget_libcudacxx()
        self.assert_fails("set CROSSCUB_LIBCUDACXX", NVCC, "-E", "span.cpp")
        self.write("version.cpp", "#include <cuda/std/version>\n")
        self.assert_fails("set CROSSCUB_LIBCUDACXX", NVCC, "-c", "version.cpp")
        self.write("driver.cpp", "#include <cuda/devices>\n")
        self.assert_fails("only with NVIDIA's driver", NVCC, "-E", "driver.cpp")


class HostCompiler(InScratchFolder):
    def test_reads_libcudacxx_and_thrust(self) -> None:
        headers = Path(self.nvcc("--cuda-home").strip(), "include")
        if not (headers / "cuda/std/version").exists():
            self.skipTest("libcu++ is not installed")
        self.write("host.cpp", HOST_FILE)
        self.succeed("g++", "-std=c++17", "-fsyntax-only", f"-I{headers}", "host.cpp")
