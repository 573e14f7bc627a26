// Undoes begin_sm_70.hpp.
#if defined(CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX) && defined(__HIP_DEVICE_COMPILE__)
#pragma pop_macro("asm")
#pragma pop_macro("volatile")
#pragma pop_macro("__CUDA_ARCH__")
#pragma pop_macro("NV_PROVIDES_SM_70")
#pragma pop_macro("NV_PROVIDES_SM_75")
#pragma pop_macro("NV_PROVIDES_SM_80")
#pragma pop_macro("NV_PROVIDES_SM_86")
#pragma pop_macro("NV_PROVIDES_SM_89")
#pragma pop_macro("NV_PROVIDES_SM_90")
#pragma pop_macro("NV_PROVIDES_SM_100")
#endif
