// NVIDIA's libcu++ learns here which compiler reads it, and is told that this is clang for CUDA.
#pragma once

#include "crosscub/libcudacxx/found.hpp"

#ifndef CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#include_next <cuda/std/__cccl/compiler.h>
#else
// NOLINTBEGIN(bugprone-reserved-identifier)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wfinal-macro"
#pragma clang diagnostic ignored "-Wdeprecated-pragma"
#define __CUDA__
#define __CUDACC__
#include_next <cuda/std/__cccl/compiler.h>
#include <cuda/std/__cccl/execution_space.h>
#undef __CUDA__
#undef __CUDACC__
#pragma clang diagnostic pop

#define _CUDA_PTX_CUDACC_MAJOR() (CUDA_VERSION / 1000)
// NOLINTEND(bugprone-reserved-identifier)
#endif
