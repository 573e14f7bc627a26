// Some of rocPRIM's calls keep a tile of items in shared memory, and do not compile if it is too
// large.
#pragma once

#include <cstddef>

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// The sizes of item, in bytes, up to which the calls are forwarded.
inline constexpr size_t kLargestTiledItem = 128;
inline constexpr size_t kLargestScanByKeyKey = 128;
inline constexpr size_t kLargestNonTrivialRunItem = 16;
inline constexpr size_t kLargestSortKey = 64;
inline constexpr size_t kLargestSortValue = 128;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
