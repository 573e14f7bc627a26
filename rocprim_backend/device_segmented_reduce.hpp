#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <cstdint>
#include <rocprim/device/device_segmented_reduce.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/problem/reduce.hpp"
#include "hipcub_core/problem/segments.hpp"
#include "hipcub_core/types/combine_as.hpp"
#include "hipcub_core/types/functors.hpp"
#include "rocprim_backend/device_for.hpp"
#include "rocprim_backend/reduce_config.hpp"
#include "rocprim_backend/segment_launches.hpp"
#include "rocprim_backend/transformed.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// rocPRIM adds a tile's size to an offset in the offset's own type, which overflows near the end of
// an `int`. Offsets of 64 bits would cost short segments a third more instructions, so we keep 32
// and move the offsets down by more than a tile, and the items up. The lowest ints, which no array
// reaches back to, can then only bound empty segments.
inline constexpr int kOffsetShift = 1 << 16;

struct ShiftOffset {
  HIPCUB_DEVICE int operator()(int offset) const {
    return larger_of(offset, INT32_MIN + kOffsetShift) - kOffsetShift;
  }
};

// A user's iterator need not survive a move past its end.
template <class Input>
inline constexpr bool kMayShift = std::is_pointer_v<Input>;
template <class Value, class Access>
inline constexpr bool kMayShift<IndexedIterator<Value, Access>> = true;

// rocPRIM gives each segment a block. Up to this size most of that would be idle, so where the size
// is known a segment gets one thread.
inline constexpr int kMostItemsForThread = 64;

template <class Accumulator, class Input, class Output, class Op>
struct ReduceInThread {
  Input input;
  Output output;
  Op op;
  Accumulator init;
  int segment_size;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t segment) {
    Accumulator result = init;
    for (int i = 0; i < segment_size; ++i) {
      value_t<Input> item = input[segment * segment_size + i];
      result = op(result, item);
    }
    output[segment] = result;
  }
};

struct SegmentedReduce : VendorRoute {
  template <class Reduction, class Begins, class Ends>
  static hipError_t run(void* storage, size_t& bytes,
                        const SegmentedReduceProblem<Reduction, Segments<Begins, Ends>>& problem) {
    using Accumulator = typename Reduction::Accumulator;
    using Input = typename Reduction::Input;
    using Op = typename Reduction::Op;
    Reduction reduction = problem.reduction;
    const auto& segments = problem.segments;
    if constexpr (are_even_v<Segments<Begins, Ends>>) {
      if (const int size = segments.begins.segment_size(); size <= kMostItemsForThread) {
        if (storage == nullptr) return hipSuccess;
        const ReduceInThread<Accumulator, Input, typename Reduction::Output, Op> reduce{
            reduction.input, reduction.output, reduction.op, Accumulator(reduction.init), size};
        return bulk(problem.count, reduce, problem.stream);
      }
    }
    const auto reduce = [&](auto items, auto begins, auto ends) {
      using Config = reduce_config_t<Accumulator, Op>;
      constexpr auto kPart = int64_t(segments_per_launch(1024));  // Whatever block rocPRIM chooses.
      return launch_in_parts(storage, problem.count, kPart, [&](int64_t first, int64_t size) {
        return ::rocprim::segmented_reduce<Config>(
            storage, bytes, items, reduction.output + first, size, begins + first, ends + first,
            CombineAs<Accumulator, Op>{reduction.op}, reduction.init, problem.stream);
      });
    };
    if constexpr (!std::is_same_v<Begins, Ends>) {
      return reduce(reduction.input, begins_as<int64_t>(segments), ends_as<int64_t>(segments));
    } else if constexpr (kMayShift<Input> &&
                         std::is_same_v<typename Segments<Begins, Ends>::Offset, int>) {
      return reduce(reduction.input + kOffsetShift,
                    transformed<int>(segments.begins, ShiftOffset{}),
                    transformed<int>(segments.ends, ShiftOffset{}));
    } else {
      return reduce(reduction.input, transformed<int64_t>(segments.begins, CastOp<int64_t>{}),
                    transformed<int64_t>(segments.ends, CastOp<int64_t>{}));
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
