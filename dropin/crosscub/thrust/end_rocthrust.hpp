// Undoes begin_rocthrust.hpp.
#pragma pop_macro("THRUST_DEVICE_SYSTEM_CUDA")
