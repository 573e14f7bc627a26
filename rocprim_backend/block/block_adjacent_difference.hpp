#pragma once

#include <type_traits>

#include "hipcub_core/collectives/neighbour_items.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Combines each item of a blocked tile with its left or right neighbour. An output is
/// `difference_op(item, neighbour)`, or a copy of an item that has no neighbour. The output may be
/// the input.
template <class T, int DimX, int DimY = 1, int DimZ = 1, int Arch = 1>
class BlockAdjacentDifference {
  using Shape = detail::BlockShape<DimX, DimY, DimZ>;
  using Before = detail::NeighbourItems<T, Shape, detail::Side::kBefore>;
  using After = detail::NeighbourItems<T, Shape, detail::Side::kAfter>;

 public:
  /// The shared memory that the class needs. It may be in a union.
  struct TempStorage {
    union {
      Before before;
      After after;
    };
  };

  /// Uses shared memory of its own, which all objects of this class in a kernel share.
  HIPCUB_DEVICE BlockAdjacentDifference()
      : BlockAdjacentDifference(detail::private_storage<BlockAdjacentDifference, TempStorage>()) {}
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE BlockAdjacentDifference(TempStorage& temp_storage) : storage_(temp_storage) {}

  /// Combines each item with the one before it, and copies the tile's first.
  template <int Items, class Output, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SubtractLeft(T (&input)[Items], Output (&output)[Items],
                                                     Op difference_op) {
    subtract_left(input, output, difference_op, WholeTile{});
  }

  /// Combines each item with the one before it. Before the tile's first is thread 0's
  /// `tile_predecessor_item`.
  template <int Items, class Output, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SubtractLeft(T (&input)[Items], Output (&output)[Items],
                                                     Op difference_op, T tile_predecessor_item) {
    subtract_left(input, output, difference_op, WholeTile{}, tile_predecessor_item);
  }

  /// `SubtractLeft` of the first `valid_items`. The other items are copied.
  template <int Items, class Output, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SubtractLeftPartialTile(T (&input)[Items],
                                                                Output (&output)[Items],
                                                                Op difference_op, int valid_items) {
    subtract_left(input, output, difference_op, valid_items);
  }

  /// `SubtractLeft` of the first `valid_items`, after thread 0's `tile_predecessor_item`. The other
  /// items are copied.
  template <int Items, class Output, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SubtractLeftPartialTile(T (&input)[Items],
                                                                Output (&output)[Items],
                                                                Op difference_op, int valid_items,
                                                                T tile_predecessor_item) {
    subtract_left(input, output, difference_op, valid_items, tile_predecessor_item);
  }

  /// Combines each item with the one after it, and copies the tile's last.
  template <int Items, class Output, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SubtractRight(T (&input)[Items], Output (&output)[Items],
                                                      Op difference_op) {
    subtract_right(input, output, difference_op, WholeTile{});
  }

  /// Combines each item with the one after it. After the tile's last is the last thread's
  /// `tile_successor_item`.
  template <int Items, class Output, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SubtractRight(T (&input)[Items], Output (&output)[Items],
                                                      Op difference_op, T tile_successor_item) {
    subtract_right(input, output, difference_op, WholeTile{}, tile_successor_item);
  }

  /// `SubtractRight` of the first `valid_items`. The last of them and the other items are copied.
  template <int Items, class Output, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SubtractRightPartialTile(T (&input)[Items],
                                                                 Output (&output)[Items],
                                                                 Op difference_op,
                                                                 int valid_items) {
    subtract_right(input, output, difference_op, valid_items);
  }

 private:
  // In place of a number of valid items.
  struct WholeTile {};

  HIPCUB_DEVICE static bool is_valid(int position, int valid_items) {
    return position < valid_items;
  }
  HIPCUB_DEVICE static bool is_valid(int, WholeTile) { return true; }

  // An item without a neighbour is copied. Where there can be none, T need not convert to Output.
  template <bool MayCopy, class Output, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void subtract(Output& output, T& item, T& neighbour,
                                                        Op& op, bool has_neighbour) {
    if constexpr (MayCopy) {
      if (!has_neighbour) {
        output = item;
        return;
      }
    }
    output = op(item, neighbour);
  }

  // The output may be the input, so both directions walk towards the neighbours.
  template <int Items, class Output, class Op, class Bound, class... Outside>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void subtract_left(T (&input)[Items], Output (&output)[Items],
                                                      Op& op, Bound bound,
                                                      const Outside&... outside) {
    constexpr bool kPartial = !std::is_same_v<Bound, WholeTile>;
    constexpr bool kOpenEnded = sizeof...(Outside) == 0;
    const int first = Shape::thread() * Items;
    storage_.before.offer(input, outside...);
    __syncthreads();
#pragma unroll
    for (int i = Items - 1; i > 0; --i) {
      subtract<kPartial>(output[i], input[i], input[i - 1], op, is_valid(first + i, bound));
    }
    subtract<kPartial || kOpenEnded>(output[0], input[0], storage_.before.item(), op,
                                     is_valid(first, bound) && !(kOpenEnded && Before::at_edge()));
  }

  template <int Items, class Output, class Op, class Bound, class... Outside>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void subtract_right(T (&input)[Items], Output (&output)[Items],
                                                       Op& op, Bound bound,
                                                       const Outside&... outside) {
    constexpr bool kPartial = !std::is_same_v<Bound, WholeTile>;
    constexpr bool kOpenEnded = sizeof...(Outside) == 0;
    const int first = Shape::thread() * Items;
    storage_.after.offer(input, outside...);
    __syncthreads();
#pragma unroll
    for (int i = 1; i < Items; ++i) {
      subtract<kPartial>(output[i - 1], input[i - 1], input[i], op, is_valid(first + i, bound));
    }
    subtract<kPartial || kOpenEnded>(
        output[Items - 1], input[Items - 1], storage_.after.item(), op,
        is_valid(first + Items, bound) && !(kOpenEnded && After::at_edge()));
  }

  TempStorage& storage_;
};

END_HIPCUB_NAMESPACE
