// NVIDIA's file needs the whole of NVIDIA's driver. <cuda/memory> does without it.
#pragma once

#include "crosscub/libcudacxx/found.hpp"

#ifdef CROSSCUB_DETAIL_LIBHIPCXX
#include_next <cuda/__memory/is_pointer_accessible.h>
#endif
