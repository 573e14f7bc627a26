// Finds the k largest or smallest keys by radix selection, in one launch.
//
// Each key has an ordinal, and the k smallest ordinals are wanted. The range is an interval of
// ordinals that holds the k-th. The buffer is temporary storage for the keys that are still
// candidates. The steps are:
//   1. For a large input: guess the k-th key from a sample, and copy the keys up to that guess to
//      the buffer. The later steps read the buffer, unless the guess was wrong.
//   2. Count the keys in the range by their next digit, and narrow the range to one bin. Repeat
//      until the range has one value, or all its keys are wanted.
//   3. Between two counts, as soon as the keys in the range fit the buffer, copy them there.
//   4. Write out the keys before the range, and as many of those in it as are needed.
//
// The keys decide how many steps there are, so the kernel is a loop over steps. plan.hpp chooses
// the next step, and grid_state.hpp takes the blocks from one to the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/problem/top_k.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/top_k/arrays.hpp"
#include "kernel_backend/top_k/count.hpp"
#include "kernel_backend/top_k/gather.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::top_k {

template <class Arrays>
inline constexpr int kMaxKeysForOneBlock = Tuning::kMaxTilesForOneBlock * Tiles<Arrays>::kKeys;

// Keeps a part's counts and handles within 32 bits.
inline constexpr int64_t kMaxPartKeys = int64_t{1} << 31;

template <class Arrays>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void take_sample(Arrays& arrays, int64_t keys, Part part) {
#pragma unroll 1
  for (unsigned i = part.index * kThreads + threadIdx.x; i < Tuning::kSamples;
       i += part.count * kThreads) {
    arrays.buffer_keys[i] = arrays.input_key(sample_position(i, keys));
  }
}

template <class Arrays, class Ordinal = typename Arrays::Ordinal>
__global__ __launch_bounds__(kThreads, Tuning::kBlocksPerProcessor) void select_kernel(
    Arrays arrays, Plan<Ordinal> first_plan, GridState<Ordinal>* state) {
  __shared__ union {
    DigitCounts counting;
    Queues queues[2];
  } work;
  __shared__ Plan<Ordinal> plan;
  __shared__ unsigned ticket;
  __shared__ unsigned step_to_plan;
  const bool is_leader = threadIdx.x == 0;
  const auto is_for_one_block = [&] { return plan.source_count <= kMaxKeysForOneBlock<Arrays>; };

  if (is_leader) {
    plan = first_plan;
    if (is_for_one_block()) {
      // The host does not clear these counters for a one-block call.
      state->gathered[kBeforeRange] = state->gathered[kInRange] = 0;
    } else {
      ticket = state->take_ticket();
      state->wait_for_plan(ticket, plan);
    }
  }
  __syncthreads();

  // Each step ends in a barrier, so that no thread reads the plan while the leader changes it.
  for (Step step = plan.step; step != Step::kDone; step = plan.step) {
    const bool is_one_block = is_for_one_block();
    const Part part = is_one_block ? Part{0, 1} : Part{ticket % gridDim.x, gridDim.x};
    if (step == Step::kSample) {
      take_sample(arrays, plan.keys, part);
    } else if (step == Step::kCount) {
      work.counting.count(Tiles<Arrays>(arrays, plan, part), plan);
      if (!is_one_block) work.counting.add_to(state->bins);
    } else {
      top_k::gather(arrays, Tiles<Arrays>(arrays, plan, part), plan, work.queues, state->gathered);
      if (is_one_block) return;  // A single block's only gather is the last step.
    }

    if (!is_one_block) {
      __syncthreads();
      if (is_leader) step_to_plan = state->finish_part(ticket);
      __syncthreads();
    }
    const bool is_planner = is_one_block || step_to_plan != 0;
    if (is_planner && step == Step::kCount) {
      work.counting.narrow(plan, is_one_block ? nullptr : state->bins);
      __syncthreads();
    }

    if (is_leader && is_planner) {
      if (step == Step::kSample) {
        plan.after_sample();
      } else if (step != Step::kCount) {
        const int64_t before_range = read_and_clear(state->gathered[kBeforeRange]);
        plan.after_gather(before_range, read_and_clear(state->gathered[kInRange]));
      }
      if (!is_for_one_block()) {
        // No block holds two tickets, so this block's new ticket is for the step that it planned.
        state->publish(step_to_plan, plan);
      } else if (!is_one_block && plan.source != Source::kSample) {
        state->stop_other_blocks();
      }
    } else if (is_leader) {
      state->wait_for_plan(ticket, plan);
    }
    __syncthreads();
  }
}

// The storage depends only on `count`, and grows with it. `k` is at most `count`.
template <class Arrays>
HIPCUB_RUNTIME_FUNCTION hipError_t select(void* storage, size_t& bytes, Arrays arrays,
                                          int64_t count, int64_t k, hipStream_t stream) {
  using Ordinal = typename Arrays::Ordinal;
  constexpr int64_t kOneBlock = kMaxKeysForOneBlock<Arrays>;
  const int64_t capacity =
      count <= kOneBlock ? 0 : larger_of(count / Tuning::kKeysPerBufferPlace, +kOneBlock);
  StorageParts parts(storage);
  auto* const state = parts.take<GridState<Ordinal>>(1);
  arrays.buffer_keys = parts.take<typename Arrays::Key>(capacity);
  arrays.buffer_indices = parts.take<typename Arrays::Index>(Arrays::kHasValues ? capacity : 0);
  if (storage == nullptr) {
    bytes = parts.bytes();
    return hipSuccess;
  }
  if (k == 0) return hipSuccess;

  int64_t blocks = 1;
  if (count > kOneBlock) {
    int processors = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
    blocks = larger_of<int64_t>(Tuning::kBlocksPerProcessor * processors,
                                divide_up(count, +kMaxPartKeys));
    blocks = smaller_of(blocks, divide_up<int64_t>(count, Tiles<Arrays>::kKeys));
    HIPCUB_DETAIL_RETURN_ON_ERROR(clear_async(state, sizeof(*state), stream));
  }
  return launch(select_kernel<Arrays>, {int(blocks), kThreads}, stream, arrays,
                Plan<Ordinal>::start(count, k, capacity), state);
}

}  // namespace detail::top_k

namespace detail::kernel {

// `KeyTraits` orders the keys and fields that are not numbers.
template <template <class> class KeyTraits>
struct TopK : TakesEveryCall {
  static constexpr const char* kName = "radix selection";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Arrays = top_k::Arrays<
        unwrapped_t<decltype(Problem::keys)>, decltype(Problem::key_output),
        decltype(Problem::values), decltype(Problem::value_output),
        top_k::OrdinalOf<typename Problem::Key, decltype(Problem::decomposer), KeyTraits>,
        std::conditional_t<Problem::kHasValues, typename Problem::Offset, uint32_t>>;
    const Arrays arrays{detail::pointer_if_contiguous(problem.keys),
                        problem.key_output,
                        problem.values,
                        problem.value_output,
                        {problem.decomposer, Problem::kLargest ? ~0U : 0U}};
    return top_k::select(storage, bytes, arrays, problem.count, problem.output_count(),
                         problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
