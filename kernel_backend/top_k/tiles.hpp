// Reads the source of a step in tiles, a few keys for each thread of a block.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/top_k/plan.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::top_k {

inline constexpr int kThreads = Tuning::kThreads;

// A block's part of a step: the tiles `index`, `index + count`, and so on.
struct Part {
  unsigned index;
  unsigned count;
};

template <class Arrays>
class Tiles {
  using Key = typename Arrays::Key;
  using Ordinal = typename Arrays::Ordinal;
  static constexpr bool kInVectors = is_vector_array_v<typename Arrays::Input>;
  static constexpr int kVectorKeys = kInVectors ? kVectorBytes / int(sizeof(Key)) : 1;

 public:
  // A thread has no more keys than a mask has bits.
  static constexpr int kThreadKeys = kInVectors
                                         ? smaller_of(Tuning::kThreadBytes / int(sizeof(Key)), 32)
                                         : larger_of(Tuning::kThreadBytes / 4 / Ordinal::kWords, 1);
  static constexpr int kKeys = kThreads * kThreadKeys;

  HIPCUB_DEVICE Tiles(Arrays& arrays, const Plan<Ordinal>& plan, Part part)
      : arrays_(arrays),
        part_(part),
        from_input_(plan.source == Source::kInput),
        array_(arrays.buffer_keys),
        begin_(plan.source_first),
        end_(begin_ + plan.source_count),
        origin_(begin_) {
    if constexpr (kInVectors) {
      if (from_input_) array_ = arrays.keys_in;
      origin_ -= detail::index_in_vector(array_ + begin_);
    }
  }

  HIPCUB_DEVICE bool from_input() const { return from_input_; }

  // A part's tiles are numbered from 0.
  HIPCUB_DEVICE bool has(unsigned tile) const { return start_of(tile) < end_; }

  // A handle is the index of a key within the block's part, which unlike its place in the source
  // fits 32 bits.
  HIPCUB_DEVICE static uint32_t handle(unsigned tile, int key) {
    return tile * kKeys + offset(key);
  }
  HIPCUB_DEVICE int64_t place_of(uint32_t handle) const {
    return start_of(handle / kKeys) + handle % kKeys;
  }

  // Calls `visit(key, ordinal, exists)` for each of this thread's keys, and returns a mask of those
  // that exist. A key beyond the ends of the source may be visited or not.
  template <class Visit>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE uint32_t read(unsigned tile, Visit visit) const {
    const int64_t start = start_of(tile);
    const auto first = int(larger_of<int64_t>(begin_ - start, 0));
    const auto limit = int(smaller_of<int64_t>(end_ - start, kKeys));
    if (offset(0) >= limit) return 0;
    if constexpr (kInVectors) {
      return read_vectors(array_ + start, first, limit, visit);
    } else {
      return read_singly(start, limit, visit);
    }
  }

 private:
  HIPCUB_DEVICE int64_t start_of(unsigned tile) const {
    return origin_ + int64_t(tile * part_.count + part_.index) * kKeys;
  }

  HIPCUB_DEVICE static int offset(unsigned key) {
    return int((key / kVectorKeys * kThreads + threadIdx.x) * kVectorKeys + key % kVectorKeys);
  }

  template <class Visit>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE uint32_t read_vectors(const Key* keys, int first, int limit,
                                                         Visit visit) const {
    constexpr int kVectors = kThreadKeys / kVectorKeys;
    Vector16 vectors[kVectors];
    uint32_t existing = ~0U >> (32 - kThreadKeys);
    if (first == 0 && limit == kKeys) {
#pragma unroll
      for (int v = 0; v < kVectors; ++v) {
        vectors[v] = *reinterpret_cast<const Vector16*>(keys + offset(v * kVectorKeys));
      }
    } else {
      existing = 0;
      const auto own_offset = int(opaque(offset(0)));
#pragma unroll
      for (int v = 0; v < kVectors; ++v) {
        const int at = own_offset + v * kThreads * kVectorKeys;
        const int from = larger_of(first - at, 0);
        const int to = smaller_of(limit - at, +kVectorKeys);
        vectors[v] = {};
        if (from >= to) continue;
        existing |= ((1U << to) - (1U << from)) << v * kVectorKeys;
        vectors[v] = to - from == kVectorKeys ? *reinterpret_cast<const Vector16*>(keys + at)
                                              : load_some(keys + at, from, to);
      }
    }
#pragma unroll
    for (int v = 0; v < kVectors; ++v) {
      const auto vector = bit_cast<ItemVector<Key, kVectorKeys>>(vectors[v]);
#pragma unroll
      for (int i = 0; i < kVectorKeys; ++i) {
        const int key = v * kVectorKeys + i;
        const bool exists = (existing >> key & 1) != 0;
        // A user's decomposer must not get the zeros that stand in for missing keys.
        const bool is_read = exists || !decltype(arrays_.ordinal_of)::kDecomposes;
        visit(key, is_read ? arrays_.ordinal_of(vector.items[i]) : Ordinal{}, exists);
      }
    }
    return existing;
  }

  // The keys [from, to) of a vector at an end of the source.
  HIPCUB_DEVICE static Vector16 load_some(const Key* keys, int from, int to) {
    uint64_t halves[2] = {};
#pragma unroll 1
    for (int i = from; i < to; ++i) {
      const Key key = keys[i];  // nvcc would cast it in memory byte by byte.
      const uint64_t bits = uint64_t{bit_cast<bits_t<Key>>(key)} << i * kBits<Key> % 64;
      halves[0] |= i < kVectorKeys / 2 ? bits : 0;
      halves[1] |= i < kVectorKeys / 2 ? 0 : bits;
    }
    return bit_cast<Vector16>(halves);
  }

  template <class Visit>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE uint32_t read_singly(int64_t start, int limit,
                                                        Visit visit) const {
    // A thread past the end reads the last key again. Without branches, all its loads are in flight
    // at once.
    const auto thread = int(opaque(threadIdx.x));
    const auto place = [=](int key) {
      return start + smaller_of(key * kThreads + thread, limit - 1);
    };
    Ordinal ordinals[kThreadKeys];
    if (from_input_) {
#pragma unroll
      for (int key = 0; key < kThreadKeys; ++key) {
        ordinals[key] = arrays_.ordinal_of(arrays_.input_key(place(key)));
      }
    } else {
#pragma unroll
      for (int key = 0; key < kThreadKeys; ++key) {
        ordinals[key] = arrays_.ordinal_of(array_[place(key)]);
      }
    }
    const int existing = divide_up(limit - thread, +kThreads);
#pragma unroll
    for (int key = 0; key < kThreadKeys; ++key) visit(key, ordinals[key], key < existing);
    return (1U << existing) - 1;
  }

  Arrays& arrays_;
  Part part_;
  bool from_input_;
  const Key* array_;  // The buffer, or an input that is read in vectors.
  int64_t begin_;
  int64_t end_;
  int64_t origin_;  // Where the first tile starts: up to a vector before `begin_`.
};

}  // namespace detail::top_k
END_HIPCUB_NAMESPACE
