// The NVIDIA architecture that CUDA source sees, on the host and in kernels alike.
#pragma once

// The last NVIDIA architecture that is like AMD's in two ways: a warp runs in lock step, and
// there are none of the tensor cores that clients reach through PTX.
#ifndef CROSSCUB_CUDA_ARCH
#define CROSSCUB_CUDA_ARCH 610
#endif
