// Undoes begin_portable.hpp.
#ifdef CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#pragma pop_macro("NV_IS_DEVICE")
#pragma pop_macro("NV_IS_HOST")
#pragma pop_macro("NV_PROVIDES_SM_70")
#pragma pop_macro("NV_PROVIDES_SM_80")
#pragma pop_macro("_CCCL_HOST")
#pragma pop_macro("_CCCL_CUDA_COMPILATION")
#pragma pop_macro("_CCCL_DEVICE_COMPILATION")
#pragma pop_macro("_CCCL_HOST_COMPILATION")
#pragma pop_macro("__cccl_ptx_isa")
#pragma pop_macro("_CCCL_HAS_CUDA_COMPILER")
#endif
