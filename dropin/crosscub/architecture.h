// The NVIDIA architecture that CUDA source sees, on the host and in kernels alike.
#pragma once

#ifndef CROSSCUB_CUDA_ARCH
// The lowest that the build names, from crosscub-nvcc or crosscub_compile_for_gpu.
#ifdef CROSSCUB_DETAIL_NAMED_ARCH
#define CROSSCUB_CUDA_ARCH CROSSCUB_DETAIL_NAMED_ARCH
#else
// The last NVIDIA architecture that is like AMD's in two ways: a warp runs in lock step, and
// there are none of the tensor cores that clients reach through PTX.
#define CROSSCUB_CUDA_ARCH 610
#endif
#endif
