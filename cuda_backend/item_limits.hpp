// The sizes and numbers of items that CUB's calls can take.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Some calls keep a tile of items in shared memory, and do not compile if it is too large. These
// are the sizes of item, in bytes, up to which they are forwarded.
inline constexpr size_t kLargestTiledItem = 128;
inline constexpr size_t kLargestScanByKeyKey = 64;
inline constexpr size_t kLargestNonTrivialRunItem = 128;
inline constexpr size_t kLargestSortKey = 48;
inline constexpr size_t kLargestSortValue = 64;

// For the calls whose count has 32 bits in CUB 2.
HIPCUB_HOST_DEVICE constexpr bool vendor_takes_count(int64_t count) {
  return CUB_VERSION >= 300000 || count <= INT32_MAX - (1 << 20);
}

// CUB 3.0 to 3.3 count the bytes of their tiles' partial results in an int. A tile has at least 64
// items and 2 KB, so this refuses only scans of well over 100 GB. Numbers are stored another way.
template <class Accumulator>
HIPCUB_HOST_DEVICE constexpr bool vendor_scans_count(uint64_t count) {
  constexpr uint64_t kTileItems = sizeof(Accumulator) < 32 ? 2048 / sizeof(Accumulator) : 64;
  constexpr uint64_t kMostTiles = INT32_MAX / (sizeof(Accumulator) + alignof(Accumulator)) - 64;
  return CUB_VERSION < 300000 || CUB_VERSION >= 300400 ||
         (is_number_v<Accumulator> && sizeof(Accumulator) <= 8) || count <= kMostTiles * kTileItems;
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
