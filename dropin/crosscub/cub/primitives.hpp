// All of `cub` but the device calls. CUB's headers include one another freely, and clients rely on
// what comes along, so each of our headers brings at least this.
#pragma once

#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/std/array>
#include <cuda/std/cstddef>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>

#include "crosscub/cub/block.hpp"
#include "crosscub/cub/utilities.hpp"
#include "crosscub/cub/warp.hpp"
#include "crosscub/libcudacxx/min_max.hpp"

// Older versions of libhipcxx lack some of these.
#ifndef CROSSCUB_DETAIL_LIBHIPCXX
#include <cuda/execution>
#include <cuda/memory_resource>
#include <cuda/std/iterator>
#include <cuda/std/mdspan>
#include <cuda/stream_ref>
#endif

#ifndef CROSSCUB_NO_REMOVED_NAMES
#include "crosscub/cub/removed_names.hpp"
#endif
