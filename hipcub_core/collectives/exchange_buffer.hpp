#pragma once

#include <new>

#include "hipcub_core/types/raw_array.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Shared memory for a tile of `Threads` times `Items` items, addressed by position in the tile.
template <class T, int Threads, int Items>
class ExchangeBuffer {
 public:
  static constexpr int kCapacity = Threads * Items;

  HIPCUB_DEVICE void put(int position, const T& item) { ::new (&get(position)) T(item); }

  HIPCUB_DEVICE T& get(int position) {
    const auto rows = int(unsigned(position) / (kBanks * kPerBank));
    return slots_[kPadded ? position + rows * kPerBank : position];
  }

  // Puts input[i] at from[i] and takes output[i] from to[i]. The lanes that write and read a
  // position must be in one `Warp`. The arrays may be the same.
  template <class Warp, class Output, class From, class To>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void exchange_in_warp(const T (&input)[Items],
                                                         Output (&output)[Items], const From& from,
                                                         const To& to) {
#pragma unroll
    for (int i = 0; i < Items; ++i) put(int(from[i]), input[i]);
    Warp::sync();
#pragma unroll
    for (int i = 0; i < Items; ++i) output[i] = get(to[i]);
  }

 private:
  static constexpr int kBanks = 32;
  static constexpr int kPerBank = sizeof(T) < 4 ? 4 / sizeof(T) : 1;
  // With such a stride the lanes of a blocked access meet in a few banks, so each row of banks is
  // followed by a gap. The size is that of rocPRIM's buffer, with which BlockLoad shares storage.
  static constexpr bool kPadded = Items > 1 && (Items & (Items - 1)) == 0;

  alignas(16) alignas(T) RawArray<T, kCapacity + (kPadded ? kCapacity / kBanks : 0)> slots_;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
