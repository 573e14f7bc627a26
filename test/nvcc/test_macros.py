"""The compiler and the architecture that the user's files see."""

from __future__ import annotations

import unittest

from crosscub_nvcc.macros import ASSUMES_64_LANES, View, probes, respell
from scratch_folder import NVCC, InScratchFolder

# Prints 2016 if the project's idea of a warp is that of its shuffles.
OWN_PORT = """\
#if CONDITION
#include <hip/hip_runtime.h>
constexpr int lanes = 64;
#define DOWN(x, delta) __shfl_down(x, delta)
#define cudaDeviceSynchronize hipDeviceSynchronize
#else
constexpr int lanes = 32;
#define DOWN(x, delta) __shfl_down_sync(0xffffffff, x, delta)
#endif
#include <cstdio>
__global__ void sum() {
  __shared__ int totals[2];
  int x = threadIdx.x;
  for (int delta = lanes / 2; delta > 0; delta /= 2) x += DOWN(x, delta);
  if (threadIdx.x % lanes == 0) totals[threadIdx.x / lanes] = x;
  __syncthreads();
  if (threadIdx.x == 0) printf("%d", totals[0] + (lanes == 32 ? totals[1] : 0));
}
int main() { sum<<<1, 64>>>(); return cudaDeviceSynchronize(); }
"""


class Spelling(unittest.TestCase):
    def test_changes_only_in_code(self) -> None:
        text = b'#if __CUDACC__ || __HIPCC__ // __NVCC__\nputs("__CUDACC__"); MY__NVCC__ __HIP__'
        expected = (
            b'#if __Cudacc__ || __Hipcc__ // __NVCC__\nputs("__CUDACC__"); MY__NVCC__ __HIP__'
        )
        self.assertEqual(respell(text, View.NVCC), expected)

    def test_stays_in_hip_source_that_knows_both_compilers(self) -> None:
        text = b"#if __CUDACC__\n#elif __HIPCC__\n#endif"
        self.assertEqual(respell(text, View.HIPCC), text)
        self.assertEqual(respell(b"#if __CUDACC__", View.HIPCC), b"#if __Cudacc__")


class BranchesFor64Lanes(unittest.TestCase):
    def test_are_found(self) -> None:
        for before, after in [
            (b"#ifdef __HIP__", b"\n#define WARP_SIZE 64\n#endif"),
            (b"#ifdef USE_ROCM", b"\r\nint kWavefrontSize{64U};\r\n#endif\r\n"),
            (b"#ifndef __HIP__\nconst int w = 32;\n#else", b"\nconst int w = (64);\n#endif"),
            (b"#if __HIP__\n#if WIDE", b"\nreturn 64;\n#else\nreturn 32;\n#endif\n#endif"),
        ]:
            with self.subTest(before):
                found = probes(before + after, View.NVCC)
                self.assertEqual(found, {len(before): ASSUMES_64_LANES})

    def test_other_uses_of_64_are_not(self) -> None:
        for text in [
            b"#ifdef __HIP__\nint shared_bytes = 64 * 1024;\n#else\nint shared_bytes = 32;\n#endif",
            b"#ifdef __HIP__\n#define MAX_WARPS 64\n// lanes = 64\n#endif",
            b"#ifdef CHIP\nint lanes = 64;\n#endif // hip",
        ]:
            with self.subTest(text):
                self.assertEqual(probes(text, View.NVCC), {})


class NvccsMacros(InScratchFolder):
    def test_hold_beside_thrust_whatever_they_guard(self) -> None:
        self.write(
            "on device.cuh", "#if defined(__CUDACC__) && __NVCC__\n#define ADD atomicAdd\n#endif"
        )
        self.write(
            "a.cu",
            """
            #include <thrust/complex.h>
            #if defined(__HIPCC__) || defined(__HIP_PLATFORM_AMD__) || !defined(__HIP__)
            #error "two compilers"
            #endif
            #if defined(__CUDACC__) && defined(__CUDA_ARCH__)
            #include "on device.cuh"
            #else
            #define ADD(counter, value) (*(counter) += (value))
            #endif
            __global__ void count() {
              __shared__ int counter;
              counter = 0;
              __syncthreads();
              ADD(&counter, int(abs(thrust::complex<float>(3, 4)) + 0.5f));
              __syncthreads();
            #if __CUDA_ARCH__ == __CUDA_ARCH_LIST__ && __CUDACC_EXTENDED_LAMBDA__
              if (threadIdx.x == 0) printf("%d %d", counter, __CUDA_ARCH__);
            #endif
            }
            static_assert(__CUDACC_VER_MAJOR__ == CUDART_VERSION / 1000);
            int main() { count<<<1, 32>>>(); return cudaDeviceSynchronize(); }
            """,
        )
        self.assertEqual(self.nvcc("a.cu", "-arch=sm_86", "--extended-lambda", "-run"), "160 860")

    def test_hold_in_a_file_that_a_flag_includes(self) -> None:
        self.write("first.h", "#ifndef __CUDACC__\n#error\n#endif")
        self.write("a.cu", "#include <thrust/version.h>")
        output = self.nvcc("-E", "a.cu", "-include", "first.h", "-D__CUDACC__", "-Xcompiler=-dM")
        self.assertNotIn("#define __CUDACC__ ", output)

    def test_follow_the_flags(self) -> None:
        self.write("a.cu", "is: __CUDACC_RDC__ __CUDACC_DEBUG__ __CUDACC_RELAXED_CONSTEXPR__")
        self.assertIn("is: __CUDACC_RDC__ __CUDACC_DEBUG__ __CUDACC_REL", self.nvcc("-E", "a.cu"))
        flags = ["-rdc=true", "-G", "--expt-relaxed-constexpr"]
        self.assertIn("is: 1 1 1", self.nvcc("-E", "a.cu", *flags))

    def test_give_way_to_our_own_for_the_architecture(self) -> None:
        self.write("a.cu", "is: __CUDA_ARCH__ __CUDA_ARCH_LIST__")
        self.assertIn(
            "is: 700 700", self.nvcc("-E", "a.cu", "-arch=sm_90", "-DCROSSCUB_CUDA_ARCH=700")
        )

    def test_in_host_files_are_those_of_the_driver(self) -> None:
        self.write(
            "a.cpp", "#include <cuda_runtime.h>\nis: __NVCC__\n#if __CUDACC__\n#error\n#endif"
        )
        self.assertIn("is: 1", self.nvcc("-E", "a.cpp"))


class OwnHipPort(InScratchFolder):
    def test_gives_way_to_the_branch_for_cuda(self) -> None:
        for macro in ("__HIPCC__", "__HIP__"):
            with self.subTest(macro):
                self.write("a.cu", OWN_PORT.replace("CONDITION", f"defined({macro})"))
                self.assertEqual(self.nvcc("a.cu", "-run"), "2016")

    def test_is_built_as_hip_if_the_project_asks_for_it(self) -> None:
        self.write("a.cu", OWN_PORT.replace("CONDITION", "USE_HIP"))
        self.environment.update(CROSSCUB_ARCH="gfx942", HIPEMU_ARCH="gfx942")
        result = self.succeed(NVCC, "a.cu", "-DUSE_HIP", "-run")
        self.assertIn("takes a branch for waves of 64 lanes", result.stderr)
        self.assertEqual(result.stdout, "2016")

    def test_serves_if_the_branch_for_cuda_does_not_build(self) -> None:
        self.write("port.h", "__device__ int lane() { return __lane_id(); }")
        source = """
            #ifdef __HIPCC__
            #include "port.h"
            #else
            __device__ int lane() { int n; asm("mov.u32 %0, %%envreg3;" : "=r"(n)); return n; }
            #endif
            __global__ void k() { if (threadIdx.x == 5) printf("%d", lane()); }
            int main() { k<<<1, 8>>>(); return cudaDeviceSynchronize(); }"""
        self.write("a.cu", source)
        self.assertEqual(self.nvcc("a.cu", "-MMD", "-run"), "5")
        self.assertIn("port.h", (self.folder / "a.d").read_text())
        self.write("port.h", "")
        self.assert_fails("envreg3", NVCC, "-c", "a.cu")

    def test_hip_source_sees_hipcc(self) -> None:
        self.write("a.cu", "#include <hip/hip_runtime.h>\n#ifndef __HIPCC__\n#error\n#endif")
        self.write("b.hip", "#ifndef __HIP_PLATFORM_AMD__\n#error\n#endif")
        self.nvcc("-M", "a.cu", "b.hip")
