#pragma once

#include "hipcub_core/collectives/arrangement.hpp"
#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/collectives/exchange_buffer.hpp"
#include "hipcub_core/types/boxed.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

// For any shape and type. `Warp` is the LogicalWarp of a whole warp of the dialect.
template <class Warp, class T, int DimX, int Items, bool WarpTimeSlicing, int DimY, int DimZ>
class BlockExchange {
  using Shape = BlockShape<DimX, DimY, DimZ>;

  // With time slicing the buffer holds one warp's share of the tile, and the shares take turns.
  static constexpr bool kSliced = WarpTimeSlicing && Shape::kThreads > Warp::kThreads;
  static constexpr int kSliceThreads = kSliced ? Warp::kThreads : Shape::kThreads;
  static constexpr int kSlices = (Shape::kThreads + kSliceThreads - 1) / kSliceThreads;
  using Buffer = ExchangeBuffer<T, kSliceThreads, Items>;

 public:
  /// The shared memory that the class needs. It may be in a union.
  struct TempStorage {
    Buffer buffer;
  };

  /// Uses shared memory of its own, which all objects of this class in a kernel share.
  HIPCUB_DEVICE BlockExchange() : BlockExchange(private_storage<BlockExchange, TempStorage>()) {}
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE BlockExchange(TempStorage& temp_storage) : storage_(temp_storage) {}

  /// Turns a striped tile into a blocked one.
  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StripedToBlocked(const T (&input)[Items],
                                                         Output (&output)[Items]) {
    across_block(input, output, striped(), blocked());
  }

  /// Turns a blocked tile into a striped one.
  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void BlockedToStriped(const T (&input)[Items],
                                                         Output (&output)[Items]) {
    across_block(input, output, blocked(), striped());
  }

  /// Turns a warp-striped tile into a blocked one.
  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void WarpStripedToBlocked(const T (&input)[Items],
                                                             Output (&output)[Items]) {
    within_warps(input, output, warp_striped(), blocked());
  }

  /// Turns a blocked tile into a warp-striped one.
  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void BlockedToWarpStriped(const T (&input)[Items],
                                                             Output (&output)[Items]) {
    within_warps(input, output, blocked(), warp_striped());
  }

  /// Moves each item to the position that is its rank, in a blocked tile.
  template <class Output, class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToBlocked(const T (&input)[Items],
                                                         Output (&output)[Items],
                                                         Rank (&ranks)[Items]) {
    across_block(input, output, ranks, blocked());
  }

  /// Moves each item to the position that is its rank, in a striped tile.
  template <class Output, class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStriped(const T (&input)[Items],
                                                         Output (&output)[Items],
                                                         Rank (&ranks)[Items]) {
    across_block(input, output, ranks, striped());
  }

  /// Scatters to a striped tile, and leaves out the items whose rank is negative.
  template <class Output, class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStripedGuarded(const T (&input)[Items],
                                                                Output (&output)[Items],
                                                                Rank (&ranks)[Items]) {
    across_block(input, output, ranks, striped(), [&](int i) { return ranks[i] >= 0; });
  }

  /// Scatters to a striped tile, and leaves out the items whose flag is false.
  template <class Output, class Rank, class Flag>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStripedFlagged(const T (&input)[Items],
                                                                Output (&output)[Items],
                                                                Rank (&ranks)[Items],
                                                                Flag (&is_valid)[Items]) {
    across_block(input, output, ranks, striped(), [&](int i) { return bool(is_valid[i]); });
  }

  /// Turns a striped tile into a blocked one, in place.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StripedToBlocked(T (&items)[Items]) {
    StripedToBlocked(items, items);
  }

  /// Turns a blocked tile into a striped one, in place.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void BlockedToStriped(T (&items)[Items]) {
    BlockedToStriped(items, items);
  }

  /// Turns a warp-striped tile into a blocked one, in place.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void WarpStripedToBlocked(T (&items)[Items]) {
    WarpStripedToBlocked(items, items);
  }

  /// Turns a blocked tile into a warp-striped one, in place.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void BlockedToWarpStriped(T (&items)[Items]) {
    BlockedToWarpStriped(items, items);
  }

  /// Scatters by rank to a blocked tile, in place.
  template <class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToBlocked(T (&items)[Items], Rank (&ranks)[Items]) {
    ScatterToBlocked(items, items, ranks);
  }

  /// Scatters by rank to a striped tile, in place.
  template <class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStriped(T (&items)[Items], Rank (&ranks)[Items]) {
    ScatterToStriped(items, items, ranks);
  }

  /// Scatters to a striped tile in place, and leaves out the items whose rank is negative.
  template <class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStripedGuarded(T (&items)[Items],
                                                                Rank (&ranks)[Items]) {
    ScatterToStripedGuarded(items, items, ranks);
  }

  /// Scatters to a striped tile in place, and leaves out the items whose flag is false.
  template <class Rank, class Flag>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStripedFlagged(T (&items)[Items],
                                                                Rank (&ranks)[Items],
                                                                Flag (&is_valid)[Items]) {
    ScatterToStripedFlagged(items, items, ranks, is_valid);
  }

 private:
  struct EveryItem {
    HIPCUB_DEVICE bool operator()(int) const { return true; }
  };

  HIPCUB_DEVICE static Arrangement blocked() {
    return Arrangement::blocked(Shape::thread(), Items);
  }

  HIPCUB_DEVICE static Arrangement striped() {
    return Arrangement::striped(Shape::thread(), Shape::kThreads);
  }

  HIPCUB_DEVICE static Arrangement warp_striped() {
    return Arrangement::warp_striped_in_block<Warp, Shape::kThreads>(Shape::thread(), Items);
  }

  // Gives input[i] the position from[i] if it takes part, and fills output[i] from position to[i].
  template <class Output, class From, class Filter = EveryItem>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void across_block(const T (&input)[Items],
                                                     Output (&output)[Items], const From& from,
                                                     Arrangement to, Filter takes_part = {}) {
    if constexpr (kSliced) {
      across_block_in_slices(input, output, from, to, takes_part);
    } else {
#pragma unroll
      for (int i = 0; i < Items; ++i) {
        if (takes_part(i)) storage_.buffer.put(int(from[i]), input[i]);
      }
      __syncthreads();
#pragma unroll
      for (int i = 0; i < Items; ++i) output[i] = storage_.buffer.get(to[i]);
    }
  }

  template <class Output, class From, class Filter>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void across_block_in_slices(const T (&input)[Items],
                                                               Output (&output)[Items],
                                                               const From& from, Arrangement to,
                                                               Filter takes_part) {
    // The output may be the input, which later slices still need.
    boxed_t<T> received[Items];
    for (int slice = 0; slice < kSlices; ++slice) {
      // Positions before the slice wrap around, so one comparison covers both of its ends.
      const auto begin = unsigned(slice * Buffer::kCapacity);
      __syncthreads();
#pragma unroll
      for (int i = 0; i < Items; ++i) {
        const unsigned position = unsigned(from[i]) - begin;
        if (takes_part(i) && position < Buffer::kCapacity)
          storage_.buffer.put(int(position), input[i]);
      }
      __syncthreads();
#pragma unroll
      for (int i = 0; i < Items; ++i) {
        const unsigned position = unsigned(to[i]) - begin;
        if (position < Buffer::kCapacity) received[i] = storage_.buffer.get(int(position));
      }
    }
#pragma unroll
    for (int i = 0; i < Items; ++i) output[i] = unbox(received[i]);
  }

  // For an exchange in which no item leaves its warp.
  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void within_warps(const T (&input)[Items],
                                                     Output (&output)[Items], Arrangement from,
                                                     Arrangement to) {
    if constexpr (kSliced) {
      const int own_slice = Shape::thread() / kSliceThreads;
      from.first -= own_slice * Buffer::kCapacity;
      to.first -= own_slice * Buffer::kCapacity;
      for (int slice = 0; slice < kSlices; ++slice) {
        __syncthreads();
        if (slice == own_slice)
          storage_.buffer.template exchange_in_warp<Warp>(input, output, from, to);
      }
    } else {
      storage_.buffer.template exchange_in_warp<Warp>(input, output, from, to);
    }
  }

  TempStorage& storage_;
};

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
