// Clients include this unconditionally, and use it only from __CUDA_ARCH__ 700 on. So it is the use
// that fails.
#pragma once

#include "cuda_fp16.h"

#ifndef CROSSCUB_NO_CUDA_RUNTIME
namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;

template <class Use, int Rows, int Columns, int Depth, class T, class Layout = void>
class fragment {
  static_assert(Rows < 0, "nvcuda::wmma needs NVIDIA's tensor cores: on AMD, use rocWMMA.");
};

}  // namespace nvcuda::wmma
#endif
