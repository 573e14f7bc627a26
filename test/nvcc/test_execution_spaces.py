"""Declarations of one function that differ in __host__ and __device__, which nvcc takes."""

from __future__ import annotations

from scratch_folder import NVCC, InScratchFolder

DECLARATIONS = """\
#define BOTH __host__ __device__
template <class T> BOTH int specialised_for_device(T);
template <class T> __device__ int specialised_plainly(T) { return 0; }
template <class T> __device__ int instantiated(T) { return 4; }
BOTH int defined_for_device();
int declared_for_host();
#ifdef __CUDA_ARCH__
__host__ __device__
#endif
inline int marked_in_one_pass() { return 128; }
namespace outer {
template <class T> struct Box {
  BOTH Box();
  __device__ const T& member();
  __device__ int operator()(int);
  T item;
};
}
"""
DEFINITIONS = """\
#include <cstdio>
#include "declarations.cuh"
template <> __device__ inline int specialised_for_device(int) { return 1; }
template <> int specialised_plainly(int) { return __popc(3); }
template int instantiated<int>(int);
__device__ inline int defined_for_device() { return 8; }
BOTH int declared_for_host() { return 16; }
template <class T> outer::Box<T>::Box() : item(32) {}
template <class T> const T& outer::Box<T> ::
    member() { return item; }
template <> int outer::Box<int>::operator()(int number) { return number + threadIdx.x; }
__global__ void print() {
  outer::Box<int> box;
  int sum = marked_in_one_pass();
  sum += specialised_for_device(0) + specialised_plainly(0) + instantiated(0);
#pragma unroll(2)
  for (int i = 0; i < 2; ++i) sum += box(32);
  printf("%d ", sum + defined_for_device() + declared_for_host() + box.member());
}
int main() {
  print<<<1, 1>>>();
  cudaDeviceSynchronize();
  printf("%d", declared_for_host());
}
"""


class ExecutionSpaces(InScratchFolder):
    def test_may_differ_between_declarations(self) -> None:
        self.write("declarations.cuh", DECLARATIONS)
        self.write("a.cu", DEFINITIONS)
        self.assertEqual(self.nvcc("a.cu", "-run"), "255 16")

    def test_do_not_hide_another_difference(self) -> None:
        self.write("a.cu", "struct S { __device__ int f(); };\nint S::f(int) { return 0; }\n")
        self.assert_fails("a.cu:2:", NVCC, "-c", "a.cu")

    def test_a_kernel_still_cannot_call_the_host(self) -> None:
        self.write("a.cu", "void on_host();\n__global__ void kernel() { on_host(); }\n")
        self.assert_fails("call to __host__ function from __global__", NVCC, "-c", "a.cu")

    def test_the_host_still_cannot_call_the_device(self) -> None:
        self.write("a.cu", "__device__ void on_device();\nvoid host() { on_device(); }\n")
        self.assert_fails("call to __device__ function from __host__", NVCC, "-c", "a.cu")
