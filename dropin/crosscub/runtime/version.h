// What the runtime layer claims to be. Clients choose their branches by these numbers.
#pragma once

// Later versions switch on client code for formats that AMD lacks, and 13 removed names kept here.
#define CUDART_VERSION 12000
#define CUDA_VERSION 12000

// The last NVIDIA architecture that is like AMD's in two ways: a warp runs in lock step, and
// there are none of the tensor cores that clients reach through PTX.
#ifndef CROSSCUB_CUDA_ARCH
#define CROSSCUB_CUDA_ARCH 610
#endif

#if defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
#define __CUDA_ARCH__ CROSSCUB_CUDA_ARCH  // NOLINT(bugprone-reserved-identifier)
#endif
