// Writes items of a wave tile to an output, with neighbouring lanes at neighbouring addresses.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/single_pass/transfer.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// How many units of `Bytes` lie before an address in its cache line. A wave's first round of stores
// leaves out as many lanes, so that the later rounds write whole lines.
template <int Bytes>
HIPCUB_DEVICE int skew_of(const void* address) {
  return int(reinterpret_cast<uintptr_t>(address) % kCacheLineBytes / Bytes);
}

// Copies bytes of a wave tile, from byte `from` on, to any address.
template <class Tile>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store_bytes(Tile tile, int from, int bytes,
                                                  unsigned char* output) {
  const int head = smaller_of(items_before_boundary(output, kVectorBytes), bytes);
  const int whole = unsigned(bytes - head) / kVectorBytes;
  const int skew = skew_of<kVectorBytes>(output + head);
  const int own = Wave::lane() - skew;
  const int start = unsigned(from + head) / kVectorBytes + own;
  const int skip = unsigned(from + head) % kVectorBytes;
  Vector16* const target = reinterpret_cast<Vector16*>(output + head) + own;
#pragma unroll 1
  for (int done = 0; done < whole + skew; done += Wave::kLanes) {
    if (unsigned(own + done) >= unsigned(whole)) continue;
    const Tile rest = tile.after(done * kVectorBytes);
    Vector16 vector = rest.vector(start);
    if (skip != 0) vector = straddle(vector, rest.vector(start + 1), skip);
    target[done] = vector;
  }
  // The bytes before and after the whole vectors go one by one.
  const int loose = Wave::lane() + (Wave::lane() < head ? 0 : whole * kVectorBytes);
  if (loose < bytes) output[loose] = tile.byte(from + loose);
}

// The same for any iterator.
template <class T, int ChunkItems, class Output>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store_items(WaveTile<T, ChunkItems> tile, int from, int count,
                                                  Output& output, int64_t place) {
  constexpr int kRoundItemBytes = Wave::kLanes * sizeof(T);
  constexpr int kBatch = larger_of(sizeof(T) > 16 ? 1 : tuning::single_pass::kStoresInFlight,
                                   tile.kPeriodBytes / kRoundItemBytes);
  int skew = 0;
  if constexpr (is_array_of_v<Output, T>) skew = skew_of<sizeof(T)>(output + place);
  const int own = Wave::lane() - skew;
#pragma unroll 1
  for (int done = 0; done < count + skew; done += kBatch * Wave::kLanes) {
    const auto exists = [&](int k) {
      return unsigned(own + done + k * Wave::kLanes) < unsigned(count);
    };
    const auto rest = tile.after(done * int(sizeof(T)));
    Chunk<T> items[kBatch] = {};
#pragma unroll
    for (int k = 0; k < kBatch; ++k) {
      if (exists(k)) items[k] = Chunk<T>::of(rest.get(from + own + k * Wave::kLanes));
    }
    const int64_t first = place + own + done;
#pragma unroll
    for (int k = 0; k < kBatch; ++k) {
      if (exists(k)) output[first + k * Wave::kLanes] = items[k][0];
    }
  }
}

// Writes `count` items of a wave tile, from item `from` on, to an output from position `place` on.
// Items that are one word of memory need no shifting, and are cheaper to write one by one.
template <class T, int ChunkItems, class Output>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store(WaveTile<T, ChunkItems> tile, int from, int count,
                                            Output& output, int64_t place) {
  constexpr bool kIsWord = sizeof(T) == alignof(T) && sizeof(T) >= 4 && sizeof(T) <= kVectorBytes;
  if constexpr (is_array_of_v<Output, T> && !kIsWord) {
    single_pass::store_bytes(tile, from * int(sizeof(T)), count * int(sizeof(T)),
                             reinterpret_cast<unsigned char*>(output + place));
  } else {
    single_pass::store_items(tile, from, count, output, place);
  }
}

// The same for the first items of a wave tile, where those are likely to be whole aligned vectors.
template <class T, int ChunkItems, class Output>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store_rows(WaveTile<T, ChunkItems> tile, int count,
                                                 Output& output, int64_t place) {
  if constexpr (is_array_of_v<Output, T>) {
    const int bytes = count * int(sizeof(T));
    if ((reinterpret_cast<uintptr_t>(output + place) | bytes) % kVectorBytes == 0) {
      const auto move = [&](auto rounds, auto in_tile, int first) {
        Vector16* const own = reinterpret_cast<Vector16*>(output + place) + first;
        copy_words<rounds.value>([&](int k) { return own + k * Wave::kLanes; }, in_tile);
      };
      single_pass::for_each_vector<kVectorBytes>(tile, unsigned(bytes) / kVectorBytes, move);
      return;
    }
  }
  single_pass::store(tile, 0, count, output, place);
}

// The type in which results of type T wait for an output. Numbers are converted early, so that they
// can leave in vectors.
template <class T, class Output>
struct StagedResult {
  using type = T;
};
template <class T, class Stored>
struct StagedResult<T, Stored*> {
  using type = std::conditional_t<std::is_arithmetic_v<T> && std::is_arithmetic_v<Stored>,
                                  std::remove_cv_t<Stored>, T>;
};
template <class T, class Output>
using staged_result_t = typename StagedResult<T, Output>::type;

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
