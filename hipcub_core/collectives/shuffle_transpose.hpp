#pragma once

#include "hipcub_core/types/boxed.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Turns a logical warp's tile from blocked to striped and back, in registers. The width is a power
// of two, and it divides `Items` or `Items` divides it. The tile is cut into squares, each of which
// is transposed; what is then left is to interleave the squares, which lie side by side either
// within each lane or across the lanes.
template <class Warp, class T, int Items>
class ShuffleTranspose {
  using Item = boxed_t<T>;
  static constexpr int kSide = Items < Warp::kThreads ? Items : Warp::kThreads;
  static constexpr int kSquaresInLane = Items / kSide;
  static constexpr int kSquaresAcrossLanes = Warp::kThreads / kSide;

 public:
  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void blocked_to_striped(const T (&input)[Items],
                                                                  Output (&output)[Items]) {
    Item items[Items];
#pragma unroll
    for (int i = 0; i < Items; ++i) items[i] = input[i];
    transpose_squares(items);
    permute_lanes<kSide, kSquaresAcrossLanes>(items);
#pragma unroll
    for (int i = 0; i < Items; ++i) output[transposed<kSide, kSquaresInLane>(i)] = unbox(items[i]);
  }

  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void striped_to_blocked(const T (&input)[Items],
                                                                  Output (&output)[Items]) {
    Item items[Items];
#pragma unroll
    for (int i = 0; i < Items; ++i) items[i] = input[transposed<kSide, kSquaresInLane>(i)];
    permute_lanes<kSquaresAcrossLanes, kSide>(items);
    transpose_squares(items);
#pragma unroll
    for (int i = 0; i < Items; ++i) output[i] = unbox(items[i]);
  }

 private:
  // Where an element of a row-major matrix lies in its transpose.
  template <int Columns, int Rows>
  HIPCUB_DEVICE static int transposed(int index) {
    return index % Columns * Rows + index / Columns;
  }

  template <int Columns, int Rows>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void permute_lanes(Item (&items)[Items]) {
    if constexpr (Columns > 1 && Rows > 1) {
      const int source = transposed<Columns, Rows>(Warp::lane());
#pragma unroll
      for (int i = 0; i < Items; ++i) items[i] = Warp::shuffle(items[i], source);
    }
  }

  // Each round swaps one bit of an item's index with one bit of its lane.
  template <int ItemBit = kSide / 2>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void transpose_squares(Item (&items)[Items]) {
    if constexpr (ItemBit > 0) {
      constexpr int kLaneBit = ItemBit * kSquaresAcrossLanes;
      const bool upper = Warp::lane() & kLaneBit;
#pragma unroll
      for (int i = 0; i < Items; ++i) {
        if (i & ItemBit) continue;
        // Copies, since a choice between two elements would move the array out of registers.
        const Item low = items[i];
        const Item high = items[i | ItemBit];
        const Item received =
            Warp::shuffle(upper ? Item(low) : Item(high), Warp::lane() ^ kLaneBit);
        items[i] = upper ? Item(received) : Item(low);
        items[i | ItemBit] = upper ? Item(high) : Item(received);
      }
      transpose_squares<ItemBit / 2>(items);
    }
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
