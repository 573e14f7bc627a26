// WarpReduceBatched. At each step a lane keeps half of its partial results and gives the other half
// to a partner, so a batch costs about one shuffle where a reduction by itself takes log2(lanes).
#pragma once

#include <type_traits>
#include <utility>

#include "hipcub_core/collectives/operators.hpp"
#include "hipcub_core/types/static_range.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// `Warp` is a LogicalWarp.
template <class Warp, class T, int Batches>
class BatchedWarpReduce {
  static_assert(Warp::kIsPowerOfTwo, "WarpReduceBatched must have a power of two of threads.");
  static_assert(Batches >= 0, "WarpReduceBatched cannot have a negative number of batches.");
  static constexpr int kOutputs = (Batches + Warp::kThreads - 1) / Warp::kThreads;

 public:
  /// The shared memory that one logical warp needs. It may be in a union.
  struct TempStorage {};

  /// Uses the caller's shared memory. Each logical warp needs its own.
  HIPCUB_DEVICE BatchedWarpReduce(TempStorage& /*storage*/) { Warp::require_fit(); }

  /// Returns the result of batch `i` in lane `i`. There must be from 1 batch to one for each lane.
  template <class Inputs, class Op>
  [[nodiscard]] HIPCUB_DEVICE T Reduce(const Inputs& inputs, Op op) {
    static_assert(kOutputs == 1,
                  "Reduce and Sum take one batch at least, and one for each lane at most: use the "
                  "forms that end in ToStriped or ToBlocked.");
    require_inputs<Inputs>();
    return among<Warp::kThreads, 0, 1>(inputs, op);
  }

  /// Sets output `j` of lane `i` to the result of batch `i + j * lanes`.
  template <class Inputs, class Outputs, class Op>
  HIPCUB_DEVICE void ReduceToStriped(const Inputs& inputs, Outputs& outputs, Op op) {
    reduce_to<Warp::kThreads, 1>(inputs, outputs, op, std::make_integer_sequence<int, kOutputs>());
  }

  /// Sets output `j` of lane `i` to the result of batch `i * N + j`, where a lane has `N` outputs.
  template <class Inputs, class Outputs, class Op>
  HIPCUB_DEVICE void ReduceToBlocked(const Inputs& inputs, Outputs& outputs, Op op) {
    reduce_to<1, kOutputs>(inputs, outputs, op, std::make_integer_sequence<int, kOutputs>());
  }

  /// `Reduce` with `+`.
  template <class Inputs>
  [[nodiscard]] HIPCUB_DEVICE T Sum(const Inputs& inputs) {
    return Reduce(inputs, hipcub::Sum{});
  }
  /// `ReduceToStriped` with `+`.
  template <class Inputs, class Outputs>
  HIPCUB_DEVICE void SumToStriped(const Inputs& inputs, Outputs& outputs) {
    ReduceToStriped(inputs, outputs, hipcub::Sum{});
  }
  /// `ReduceToBlocked` with `+`.
  template <class Inputs, class Outputs>
  HIPCUB_DEVICE void SumToBlocked(const Inputs& inputs, Outputs& outputs) {
    ReduceToBlocked(inputs, outputs, hipcub::Sum{});
  }

 private:
  template <class Inputs>
  HIPCUB_DEVICE static void require_inputs() {
    static_assert(static_length<Inputs>() == Batches,
                  "WarpReduceBatched needs an array with one input for each batch.");
  }

  // Output j of lane i is for batch `j * OutputStep + i * LaneStep`.
  template <int OutputStep, int LaneStep, class Inputs, class Outputs, class Op, int... Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void reduce_to(
      [[maybe_unused]] const Inputs& inputs, [[maybe_unused]] Outputs& outputs,
      [[maybe_unused]] Op& op, std::integer_sequence<int, Output...> /*each*/) {
    require_inputs<Inputs>();
    static_assert(static_length<std::remove_cv_t<Outputs>>() == kOutputs,
                  "WarpReduceBatched needs an array of outputs whose length is the batches divided "
                  "by the lanes, rounded up.");
    if constexpr (kOutputs > 0) {
      // The outputs may overlap the inputs.
      const T results[] = {among<Warp::kThreads, Output * OutputStep, LaneStep>(inputs, op)...};
#pragma unroll
      for (int i = 0; i < kOutputs; ++i) outputs[i] = results[i];
    }
  }

  // In each group of `Lanes` neighbours, lane i gets the group's result for batch `First + i *
  // Step`. Where there is no such batch, it gets another's.
  template <int Lanes, int First, int Step, class Inputs, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static T among(const Inputs& inputs, [[maybe_unused]] Op& op) {
    if constexpr (Lanes == 1) {
      return inputs[First];
    } else {
      constexpr int kHalf = Lanes / 2;
      const int partner = Warp::lane() ^ kHalf;
      T kept = among<kHalf, First, Step>(inputs, op);
      T given = kept;
      if constexpr (First + kHalf * Step < Batches) {
        const T for_upper_half = among<kHalf, First + kHalf * Step, Step>(inputs, op);
        if (partner < Warp::lane()) {
          kept = for_upper_half;
        } else {
          given = for_upper_half;
        }
      }
      const T received = Warp::shuffle(given, partner);
      return portable::combine<T>(op, received, kept);
    }
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
