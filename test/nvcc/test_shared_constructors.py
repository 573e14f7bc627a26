"""`__shared__` variables whose type has a constructor or a destructor."""

from __future__ import annotations

import unittest

from crosscub_nvcc.shared_constructors import put_in_unions
from scratch_folder import NVCC, InScratchFolder

HEADER = """\
struct Best {
  float score = 0;
  int at = -1;
};
template <class A, class B>
struct Noisy {
  __device__ Noisy() { printf("constructed\\n"); }
  __device__ ~Noisy() { printf("destroyed\\n"); }
  A item;
};
template <class T>
__device__ int mirror(int at) {
  __shared__ T best[32];
  static_assert(sizeof(best) == 32 * sizeof(T));
  best[threadIdx.x].at = at;
  __syncthreads();
  return best[31 - threadIdx.x].at;
}
"""

# The spaced launch gives this file a private copy from the start.
SOURCE = """\
#include "best.h"
struct Plain { int at; };
__global__ void kernel() {
  static __align__(256) __shared__ Noisy<int, char> one,  // a, b;
      grid[2][1 < 2 ? 3 : 4], *pointer;
  alignas(128) volatile __shared__ Best best; extern __shared__ int dynamic[];
  const auto read = [=] { return one.item + pointer[2].item + best.at + dynamic[0]; };
  if (threadIdx.x == 0) one.item = 1, pointer = grid[1], grid[1][2].item = 20;
  if (threadIdx.x == 1) best.at = 300, dynamic[0] = 4000;
  const int mirrored = mirror<Best>(threadIdx.x) + 100 * mirror<Plain>(threadIdx.x);
  const int offsets = size_t(&one) % 256 + size_t(grid) % 256 + size_t(&best) % 128;
  if (threadIdx.x == 3) printf("%d %d %d %d\\n", read(), mirrored, offsets, __LINE__);
}
int main() { kernel << <1, 32, 4 >> >(); return cudaDeviceSynchronize(); }
"""


class SharedConstructors(InScratchFolder):
    def test_they_are_skipped(self) -> None:
        self.write("best.h", HEADER)
        self.write("main.cu", SOURCE)
        self.nvcc("main.cu", "-o", "program")
        self.assertEqual(self.output_of("program"), "4321 2828 0 12\n")

    def test_other_errors_are_printed_once_at_their_line(self) -> None:
        self.write("best.h", HEADER)
        self.write("main.cu", SOURCE + "int broken = missing;\n")
        result = self.attempt(NVCC, "-c", "main.cu")
        self.assertEqual(result.returncode, 1)
        self.assertEqual(result.stderr.count("error:"), 1, result.stderr)
        self.assertIn("main.cu:15:14: error:", result.stderr)

    def test_an_initialiser_is_still_refused(self) -> None:
        self.write("main.cu", "__global__ void kernel() { __shared__ int count = 0; }\n")
        self.assert_fails("initialization is not supported", NVCC, "-c", "main.cu")


class SharedDeclarations(unittest.TestCase):
    def test_only_the_refused_lines_change(self) -> None:
        lines = [b"__shared__ A a;", b"__shared__ B b;", b"// __shared__ C c;", b""]
        changed = put_in_unions(b"\r\n".join(lines), {2, 3}).split(b"\r\n")
        self.assertEqual([a == b for a, b in zip(lines, changed)], [True, False, True, True])

    def test_a_second_turn_changes_nothing(self) -> None:
        once = put_in_unions(b"__shared__ __align__(\n16) A a[2], b;", {2})
        self.assertEqual(once.count(b"\n"), 1)
        self.assertEqual(put_in_unions(once, {1, 2}), once)
