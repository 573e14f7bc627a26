// Masks with a bit for each item of a chunk: which items are chosen, and where runs start and end.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/single_pass/wave_tile.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// The items of a chunk whose index is below `left`.
template <int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE unsigned items_below(int left) {
  constexpr unsigned kAll = ~0U >> (32 - Items);
  return left >= Items ? kAll : (1U << larger_of(left, 0)) - 1;
}

// Asks `holds(i)` once about each item whose index is below `left`.
template <int Items, class Holds>
HIPCUB_DEVICE HIPCUB_FORCEINLINE unsigned items_where(int left, Holds holds) {
  unsigned mask = 0;
  for_each_item<Items>(left, [&](int i) {
    if (holds(i)) mask |= 1U << i;
  });
  return opaque(mask);  // Or each answer would be kept in a register of its own.
}

// Whether a chunk is whole vectors of integer bytes, which can be tested four at a time.
template <class T, int Items>
inline constexpr bool is_byte_vectors_v =
    sizeof(T) == 1 && std::is_integral_v<T> && Items % kVectorBytes == 0;

// The bytes that are not zero, below index `left`, in the words `word(0)`, `word(1)` and so on.
template <int Items, class Word>
HIPCUB_DEVICE HIPCUB_FORCEINLINE unsigned nonzero_items(int left, Word word) {
  unsigned mask = 0;
#pragma unroll
  for (int i = 0; i < Items / 4; i += 4) {
    mask |= nonzero_bytes({{word(i), word(i + 1), word(i + 2), word(i + 3)}}) << 4 * i;
  }
  return mask & items_below<Items>(left);
}

// The items for which `op` holds, or which are true if `op` is NullType.
template <class T, int Items, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE unsigned chosen_items(const Chunk<T, Items>& chunk, int left,
                                                       Op& op) {
  if constexpr (!std::is_same_v<Op, NullType>) {
    return items_where<Items>(left, [&](int i) {
      T item = chunk[i];
      return static_cast<bool>(op(item));
    });
  } else if constexpr (is_byte_vectors_v<T, Items>) {
    return nonzero_items<Items>(left, [&](int i) { return chunk.words[i]; });
  } else {
    return items_where<Items>(left, [&](int i) { return static_cast<bool>(chunk[i]); });
  }
}

// What decides whether an item is chosen: its flag, or the item itself if `Flags` is NullType.
template <class Items, class Flags>
HIPCUB_DEVICE auto tested([[maybe_unused]] Items items, [[maybe_unused]] Flags flags) {
  if constexpr (std::is_same_v<Flags, NullType>) {
    return items;
  } else {
    return flags;
  }
}

// A head is the first key of a run of equal ones, and a tail is its last.
enum class Boundary { kHead, kTail };

// Finds the heads or the tails of a wave tile, for which it reads one key outside of it. Make it
// before the wave tile's loads start: ptxas would else delay that read until they have finished.
//
// For tails that is the key after. Its tile writes nothing before ours has published a summary, so
// the output may lie over the keys.
template <Boundary Which, class Keys, int ChunkItems>
class RunFinder {
  using Key = value_t<Keys>;
  static constexpr bool kFindsHeads = Which == Boundary::kHead;

 public:
  HIPCUB_DEVICE HIPCUB_FORCEINLINE RunFinder(Keys& keys, Span<ChunkItems> span) : span_(span) {
    if (both(span.count > 0, !(kFindsHeads ? span.is_first : span.is_last))) {
      const Key key = keys[kFindsHeads ? span.first - 1 : span.first + span.count];
      outside_ = Chunk<Key>::of(key);
    }
  }

  template <class Equal>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE unsigned of_row(WaveTile<Key, ChunkItems> tile, int row,
                                                   int left, Equal& equal) const {
    const Chunk<Key, ChunkItems> keys = tile.read(row);
    const int beside = span_.chunk_start(row) + (kFindsHeads ? -1 : ChunkItems);
    const bool is_inside = kFindsHeads ? beside >= 0 : beside < span_.count;
    // Chosen word by word, or clang would choose between two addresses and spill the key outside.
    auto neighbour = Chunk<Key>::of(tile.get(is_inside ? beside : 0));
#pragma unroll
    for (int i = 0; i < neighbour.kWords; ++i) {
      const uint32_t word = outside_.words[i];
      if (!is_inside) neighbour.words[i] = word;
    }

    const auto differ = [&](Key a, Key b) { return !equal(a, b); };
    bool has_boundary = left > 0;
    if (kFindsHeads ? both(left > 0, either(is_inside, !span_.is_first)) : left > ChunkItems) {
      has_boundary =
          kFindsHeads ? differ(neighbour[0], keys[0]) : differ(keys[ChunkItems - 1], neighbour[0]);
    }

    unsigned inner_heads = 0;
    if constexpr (is_byte_vectors_v<Key, ChunkItems> && std::is_same_v<Equal, Equality>) {
      inner_heads = ~1U & nonzero_items<ChunkItems>(left, [&](int i) {
        return keys.words[i] ^ __funnelshift_l(keys.words[larger_of(i - 1, 0)], keys.words[i], 8);
      });
    } else {
      inner_heads = items_where<ChunkItems>(
          left, [&](int i) { return i > 0 && differ(keys[i - 1], keys[i]); });
    }
    if constexpr (kFindsHeads) return inner_heads | unsigned{has_boundary};
    return inner_heads >> 1 | unsigned{has_boundary} << ((smaller_of(left, ChunkItems) - 1) & 31);
  }

 private:
  Span<ChunkItems> span_;
  Chunk<Key> outside_{};
};

// A call without keys has one run, which never ends.
template <Boundary Which, int ChunkItems>
struct RunFinder<Which, NullType, ChunkItems> {
  HIPCUB_DEVICE RunFinder(NullType /*keys*/, Span<ChunkItems> /*span*/) {}

  template <class Tile, class Equal>
  HIPCUB_DEVICE unsigned of_row(const Tile& /*tile*/, int /*row*/, int /*left*/,
                                Equal& /*equal*/) const {
    return 0;
  }
};

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
