// The sizes and numbers of items that CUB's calls can take.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/core/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Some calls keep a tile of items in shared memory, and do not compile if it is too large. These
// are the sizes of item, in bytes, up to which they are forwarded.
inline constexpr size_t kLargestTiledItem = 128;
inline constexpr size_t kLargestScanByKeyItem = 64;
inline constexpr size_t kLargestNonTrivialRunItem = 128;
inline constexpr size_t kLargestSortKey = 48;
inline constexpr size_t kLargestSortValue = 64;

// For the calls whose count has 32 bits in CUB 2.
HIPCUB_HOST_DEVICE constexpr bool vendor_takes_count(int64_t count) {
  return CUB_VERSION >= 300000 || count <= INT32_MAX - (1 << 20);
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
