// Until end_portable.hpp, kernels take libcu++'s branches for the host. That is for a file whose
// branches for the device are PTX, and whose others are plain C++.
#include "found.hpp"

#ifdef CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#include <cuda/std/detail/__config>
#include <nv/target>

#pragma push_macro("NV_IS_DEVICE")
#pragma push_macro("NV_IS_HOST")
#pragma push_macro("NV_PROVIDES_SM_70")
#pragma push_macro("NV_PROVIDES_SM_80")
#pragma push_macro("_CCCL_HOST")
#pragma push_macro("_CCCL_CUDA_COMPILATION")
#pragma push_macro("_CCCL_DEVICE_COMPILATION")
#pragma push_macro("_CCCL_HOST_COMPILATION")
#pragma push_macro("__cccl_ptx_isa")
#pragma push_macro("_CCCL_HAS_CUDA_COMPILER")
#undef NV_IS_DEVICE
#undef NV_IS_HOST
#undef NV_PROVIDES_SM_70
#undef NV_PROVIDES_SM_80
#undef _CCCL_HOST
#undef _CCCL_CUDA_COMPILATION
#undef _CCCL_DEVICE_COMPILATION
#undef _CCCL_HOST_COMPILATION
#undef __cccl_ptx_isa
#undef _CCCL_HAS_CUDA_COMPILER
// NOLINTBEGIN(bugprone-reserved-identifier)
#define NV_IS_DEVICE 0
#define NV_IS_HOST 1
#define NV_PROVIDES_SM_70 0
#define NV_PROVIDES_SM_80 0
#define _CCCL_HOST __host__ __device__
#define _CCCL_CUDA_COMPILATION() 0
#define _CCCL_DEVICE_COMPILATION() 0
#define _CCCL_HOST_COMPILATION() 1
#define __cccl_ptx_isa 0
#if CROSSCUB_DETAIL_LIBCUDACXX_SERIES >= 30
#define _CCCL_HAS_CUDA_COMPILER() 0
#endif
// NOLINTEND(bugprone-reserved-identifier)
#endif
