// Fills a wave tile from an input. Arrays come as words or vectors, wherever they start. Other
// iterators are read item by item, with neighbouring lanes at neighbouring items.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/single_pass/transfer.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// The size of an iterator's items, or 0 for NullType, which stands for an input that a call lacks.
template <class Iterator>
inline constexpr int kItemBytes = sizeof(value_t<Iterator>);
template <>
inline constexpr int kItemBytes<NullType> = 0;

// Starts some items of an array on their way to the L2 cache.
template <class Input>
HIPCUB_DEVICE void prefetch([[maybe_unused]] const Input& input, [[maybe_unused]] int64_t first,
                            [[maybe_unused]] int count) {
  if constexpr (std::is_pointer_v<Input>) {
    const auto address = reinterpret_cast<uintptr_t>(input + first);
    prefetch_to_l2(reinterpret_cast<const Vector16*>(address - address % kVectorBytes),
                   count * kItemBytes<Input> / kVectorBytes);
  }
}

// Starts to copy `count` vectors of `Bytes` each to the front of a wave tile.
template <int Bytes, class Tile>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void load_vectors(Tile tile, const void* source, int count) {
  single_pass::for_each_vector<Bytes>(tile, count, [&](auto rounds, auto in_tile, int first) {
    const auto* const own = static_cast<const AlignedWords<Bytes>*>(source) + first;
    start_copies_to_shared<rounds.value>(in_tile, [&](int k) { return own + k * Wave::kLanes; });
  });
}

// Starts to copy items that are aligned to whole words. If they are not aligned to 16 bytes too,
// they come word by word.
template <class Tile>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void load_words(Tile tile, const void* source, int bytes) {
  constexpr int kWord = smaller_of<int>(alignof(typename Tile::Item), kVectorBytes);
  if (kWord == kVectorBytes || (reinterpret_cast<uintptr_t>(source) | bytes) % kVectorBytes == 0) {
    single_pass::load_vectors<kVectorBytes>(tile, source, unsigned(bytes) / kVectorBytes);
  } else {
    single_pass::load_vectors<kWord>(tile, source, unsigned(bytes) / kWord);
  }
}

struct NothingToFinish {
  HIPCUB_DEVICE void finish() const {}
};

// Narrower items that are on their way. An array that is not aligned arrives as the aligned vectors
// that hold it, and `finish` shifts it into place.
template <class Tile>
class ByteLoad {
 public:
  HIPCUB_DEVICE HIPCUB_FORCEINLINE ByteLoad(Tile tile, const unsigned char* source, int bytes,
                                            bool starts_array)
      : tile_(tile), bytes_(bytes), skip_(reinterpret_cast<uintptr_t>(source) % kVectorBytes) {
    // No vector may reach outside of the array, so the bytes at both ends go one by one.
    const int whole = unsigned(bytes) / kVectorBytes;
    vectors_ = skip_ == 0 ? whole : larger_of(whole - 1, 0);
    has_head_ = both(both(starts_array, skip_ != 0), vectors_ > 0);
    if (tail_place() < bytes) tail_ = source[tail_place()];
    const unsigned char* const aligned = source - skip_;
    if (!has_head_) {
      single_pass::load_vectors<kVectorBytes>(tile, aligned, vectors_ > 0 ? whole : 0);
    } else {
#pragma unroll 1
      for (int i = 1 + Wave::lane(); i < whole; i += Wave::kLanes) {
        tile.vector(i) = reinterpret_cast<const Vector16*>(aligned)[i];
      }
      if (Wave::lane() < kVectorBytes) head_ = source[Wave::lane()];
    }
  }

  // After the wave's copies have arrived.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void finish() const {
    const int lane = Wave::lane();
    if (skip_ != 0) {
#pragma unroll 1
      for (int done = 0; done < vectors_; done += Wave::kLanes) {
        const Tile rest = tile_.after(done * kVectorBytes);
        const int next = done + lane < vectors_ ? lane + 1 : lane;
        const Vector16 moved = straddle(rest.vector(lane), rest.vector(next), skip_);
        Wave::sync();
        rest.vector(lane) = moved;
      }
      Wave::sync();
      if (both(has_head_, lane < kVectorBytes)) tile_.byte(lane) = head_;
    }
    if (tail_place() < bytes_) tile_.byte(tail_place()) = tail_;
    Wave::sync();
  }

 private:
  HIPCUB_DEVICE int tail_place() const { return vectors_ * kVectorBytes + Wave::lane(); }

  Tile tile_;
  int bytes_;
  int skip_;     // Bytes from an aligned address to the first item.
  int vectors_;  // Of the wave tile, that come from aligned ones.
  bool has_head_;
  unsigned char head_ = 0;
  unsigned char tail_ = 0;
};

// Fills a wave tile from any iterator, of which it reads each item once.
template <class Item, int ChunkItems, class Input>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void load_items(WaveTile<Item, ChunkItems> tile, Input& input,
                                                 Span<ChunkItems> span) {
  const auto read = [&](int64_t index) {
    const Item item = input[index];
    return Chunk<Item>::of(item);
  };
  int done = 0;
#pragma unroll 1
  for (; done + span.kRowItems <= span.count; done += span.kRowItems) {
    const int64_t first = span.first + done + Wave::lane();
    Chunk<Item> items[ChunkItems];
#pragma unroll
    for (int k = 0; k < ChunkItems; ++k) items[k] = read(first + k * Wave::kLanes);
#pragma unroll
    for (int k = 0; k < ChunkItems; ++k) {
      tile.after(done * int(sizeof(Item))).set(Wave::lane() + k * Wave::kLanes, items[k][0]);
    }
  }
#pragma unroll 1
  for (int i = done + Wave::lane(); i < span.count; i += Wave::kLanes) {
    tile.set(i, read(span.first + i)[0]);
  }
}

// Starts to fill a wave tile, and returns what has to be finished.
template <class Item, int ChunkItems, class Input>
HIPCUB_DEVICE HIPCUB_FORCEINLINE auto start_load(WaveTile<Item, ChunkItems> tile, Input& input,
                                                 Span<ChunkItems> span) {
  if constexpr (!is_array_of_v<Input, Item>) {
    single_pass::load_items(tile, input, span);
    return NothingToFinish{};
  } else {
    const auto* const source = reinterpret_cast<const unsigned char*>(input + span.first);
    const int bytes = span.count * int(sizeof(Item));
    if constexpr (alignof(Item) >= 4) {
      single_pass::load_words(tile, source, bytes);
      return NothingToFinish{};
    } else {
      return ByteLoad<WaveTile<Item, ChunkItems>>(tile, source, bytes, span.is_first);
    }
  }
}

template <int ChunkItems>
HIPCUB_DEVICE NothingToFinish start_load(NullType /*tile*/, NullType /*input*/,
                                         Span<ChunkItems> /*span*/) {
  return {};
}

// Waits until the wave tiles can be read.
template <class... Loads>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void finish_loads(const Loads&... loads) {
  finish_copies();
  Wave::sync();
  (loads.finish(), ...);
}

// The wave tile for an input's items, or NullType for NullType.
template <class Input, int ChunkItems>
HIPCUB_DEVICE auto tile_for([[maybe_unused]] WaveMemory<ChunkItems>& memory) {
  if constexpr (std::is_same_v<Input, NullType>) {
    return NullType{};
  } else {
    return memory.template take<value_t<Input>>();
  }
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
