#pragma once

#include <type_traits>

#include "hipcub_core/collectives/neighbour_items.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

template <class T, int DimX, int DimY = 1, int DimZ = 1, int Arch = 1>
class BlockDiscontinuity {
  using Shape = BlockShape<DimX, DimY, DimZ>;
  using Before = NeighbourItems<T, Shape, Side::kBefore>;
  using After = NeighbourItems<T, Shape, Side::kAfter>;

 public:
  /// The shared memory that the class needs. It may be in a union.
  struct TempStorage {
    Before before;
    After after;
  };

  /// Uses shared memory of its own, which all objects of this class in a kernel share.
  HIPCUB_DEVICE BlockDiscontinuity()
      : BlockDiscontinuity(private_storage<BlockDiscontinuity, TempStorage>()) {}
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE BlockDiscontinuity(TempStorage& temp_storage) : storage_(temp_storage) {}

  /// Flags the heads. The tile's first item is one.
  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void FlagHeads(Flag (&head_flags)[Items], T (&input)[Items],
                                                  Op flag_op) {
    storage_.before.offer(input);
    __syncthreads();
    flag_heads(head_flags, input, flag_op, /*has_predecessor=*/false);
  }

  /// Flags the heads. The tile's first item is compared with thread 0's `tile_predecessor_item`.
  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void FlagHeads(Flag (&head_flags)[Items], T (&input)[Items],
                                                  Op flag_op, T tile_predecessor_item) {
    storage_.before.offer(input, tile_predecessor_item);
    __syncthreads();
    flag_heads(head_flags, input, flag_op, /*has_predecessor=*/true);
  }

  /// Flags the heads, and copies each item's left neighbour to `preds`. The tile's first item is a
  /// head, and has no neighbour.
  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void FlagHeads(Flag (&head_flags)[Items], T (&input)[Items],
                                                  T (&preds)[Items], Op flag_op) {
    FlagHeads(head_flags, input, flag_op);
    copy_predecessors(input, preds, /*has_predecessor=*/false);
  }

  /// Flags the heads, and copies each item's left neighbour to `preds`. That of the tile's first
  /// item is thread 0's `tile_predecessor_item`.
  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void FlagHeads(Flag (&head_flags)[Items], T (&input)[Items],
                                                  T (&preds)[Items], Op flag_op,
                                                  T tile_predecessor_item) {
    FlagHeads(head_flags, input, flag_op, tile_predecessor_item);
    copy_predecessors(input, preds, /*has_predecessor=*/true);
  }

  /// Flags the tails. The tile's last item is one.
  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void FlagTails(Flag (&tail_flags)[Items], T (&input)[Items],
                                                  Op flag_op) {
    storage_.after.offer(input);
    __syncthreads();
    flag_tails(tail_flags, input, flag_op, /*has_successor=*/false);
  }

  /// Flags the tails. The tile's last item is compared with the last thread's
  /// `tile_successor_item`.
  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void FlagTails(Flag (&tail_flags)[Items], T (&input)[Items],
                                                  Op flag_op, T tile_successor_item) {
    storage_.after.offer(input, tile_successor_item);
    __syncthreads();
    flag_tails(tail_flags, input, flag_op, /*has_successor=*/true);
  }

  /// Flags both, with one barrier. The tile's first item is a head, and its last a tail.
  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void FlagHeadsAndTails(Flag (&head_flags)[Items],
                                                          Flag (&tail_flags)[Items],
                                                          T (&input)[Items], Op flag_op) {
    storage_.before.offer(input);
    storage_.after.offer(input);
    __syncthreads();
    flag_heads(head_flags, input, flag_op, /*has_predecessor=*/false);
    flag_tails(tail_flags, input, flag_op, /*has_successor=*/false);
  }

  /// Flags both. The tile's first item is a head, and its last is compared with the last thread's
  /// `tile_successor_item`.
  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void FlagHeadsAndTails(Flag (&head_flags)[Items],
                                                          Flag (&tail_flags)[Items],
                                                          T tile_successor_item, T (&input)[Items],
                                                          Op flag_op) {
    storage_.before.offer(input);
    storage_.after.offer(input, tile_successor_item);
    __syncthreads();
    flag_heads(head_flags, input, flag_op, /*has_predecessor=*/false);
    flag_tails(tail_flags, input, flag_op, /*has_successor=*/true);
  }

  /// Flags both. The tile's first item is compared with thread 0's `tile_predecessor_item`, and its
  /// last is a tail.
  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void FlagHeadsAndTails(Flag (&head_flags)[Items],
                                                          T tile_predecessor_item,
                                                          Flag (&tail_flags)[Items],
                                                          T (&input)[Items], Op flag_op) {
    storage_.before.offer(input, tile_predecessor_item);
    storage_.after.offer(input);
    __syncthreads();
    flag_heads(head_flags, input, flag_op, /*has_predecessor=*/true);
    flag_tails(tail_flags, input, flag_op, /*has_successor=*/false);
  }

  /// Flags both. The tile's first item is compared with thread 0's `tile_predecessor_item`, and its
  /// last with the last thread's `tile_successor_item`.
  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void FlagHeadsAndTails(Flag (&head_flags)[Items],
                                                          T tile_predecessor_item,
                                                          Flag (&tail_flags)[Items],
                                                          T tile_successor_item, T (&input)[Items],
                                                          Op flag_op) {
    storage_.before.offer(input, tile_predecessor_item);
    storage_.after.offer(input, tile_successor_item);
    __syncthreads();
    flag_heads(head_flags, input, flag_op, /*has_predecessor=*/true);
    flag_tails(tail_flags, input, flag_op, /*has_successor=*/true);
  }

 private:
  // The operator may take the position of `right` in the tile as a third argument.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static bool differ(Op& op, const T& left, const T& right,
                                                      int position) {
    if constexpr (std::is_invocable_v<Op&, const T&, const T&, int>) {
      return op(left, right, position);
    } else {
      return op(left, right);
    }
  }

  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void flag_heads(Flag (&flags)[Items], T (&input)[Items], Op& op,
                                                   bool has_predecessor) {
    const int first = Shape::thread() * Items;
    flags[0] = (!has_predecessor && Before::at_edge()) ||
               differ(op, storage_.before.item(), input[0], first);
#pragma unroll
    for (int i = 1; i < Items; ++i) flags[i] = differ(op, input[i - 1], input[i], first + i);
  }

  template <int Items, class Flag, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void flag_tails(Flag (&flags)[Items], T (&input)[Items], Op& op,
                                                   bool has_successor) {
    const int first = Shape::thread() * Items;
#pragma unroll
    for (int i = 1; i < Items; ++i) flags[i - 1] = differ(op, input[i - 1], input[i], first + i);
    flags[Items - 1] = (!has_successor && After::at_edge()) ||
                       differ(op, input[Items - 1], storage_.after.item(), first + Items);
  }

  template <int Items>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void copy_predecessors(T (&input)[Items], T (&preds)[Items],
                                                          bool has_predecessor) {
#pragma unroll
    for (int i = Items - 1; i > 0; --i) preds[i] = input[i - 1];
    if (has_predecessor || !Before::at_edge()) preds[0] = storage_.before.item();
  }

  TempStorage& storage_;
};

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
