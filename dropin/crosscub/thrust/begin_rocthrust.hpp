// Until end_rocthrust.hpp, THRUST_DEVICE_SYSTEM_CUDA is not the system in use. That is for the
// files of rocThrust that have branches for NVIDIA's CUB.
#include <thrust/detail/config.h>

#pragma push_macro("THRUST_DEVICE_SYSTEM_CUDA")
#undef THRUST_DEVICE_SYSTEM_CUDA
#define THRUST_DEVICE_SYSTEM_CUDA 1
