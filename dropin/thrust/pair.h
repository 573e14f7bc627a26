// As on NVIDIA, Thrust's pair is libcu++'s.
#pragma once

#include <thrust/detail/config.h>

#ifndef CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX
#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/pair.h>

#include "crosscub/thrust/end_rocthrust.hpp"
#else
#include <cuda/std/utility>

THRUST_NAMESPACE_BEGIN
using ::cuda::std::get, ::cuda::std::make_pair, ::cuda::std::pair, ::cuda::std::tuple_element,
    ::cuda::std::tuple_size;
THRUST_NAMESPACE_END
#endif
