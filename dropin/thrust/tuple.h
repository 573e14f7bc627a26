// As on NVIDIA, Thrust's tuple is libcu++'s.
#pragma once

#include <thrust/detail/config.h>

#ifndef CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX
#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/tuple.h>

#include "crosscub/thrust/end_rocthrust.hpp"
#else
#include <thrust/detail/swap.h>
#include <thrust/pair.h>

#include <cuda/std/tuple>

THRUST_NAMESPACE_BEGIN
using ::cuda::std::get, ::cuda::std::make_tuple, ::cuda::std::tie, ::cuda::std::tuple;

struct null_type {};
THRUST_NAMESPACE_END
#endif
