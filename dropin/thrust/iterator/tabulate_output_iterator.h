// The rocThrust of ROCm 6 lacks this iterator, and that of libcu++ serves.
#pragma once

#include <thrust/detail/config.h>

#if THRUST_VERSION >= 200600 && __has_include_next(<thrust/iterator/tabulate_output_iterator.h>)
#include_next <thrust/iterator/tabulate_output_iterator.h>
#else
#include <cuda/iterator>

THRUST_NAMESPACE_BEGIN
using ::cuda::make_tabulate_output_iterator, ::cuda::tabulate_output_iterator;
THRUST_NAMESPACE_END
#endif
