// Finds the k best keys by radix selection, in one launch. docs/kernels/top-k.md has the method.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "kernel_backend/top_k/count.hpp"
#include "kernel_backend/top_k/gather.hpp"
#include "kernel_backend/top_k/problem.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::top_k {

inline constexpr int kBlocksPerProcessor = 2;

// The buffer holds one key in so many.
inline constexpr int kKeysPerBufferPlace = 64;

// One block goes through so many keys in less time than the blocks need to agree on a step.
template <class Problem>
inline constexpr int kMaxKeysAlone = 3 * Tiles<Problem>::kKeys;

// Keeps a part's counts and handles within 32 bits.
inline constexpr int64_t kMaxPartKeys = int64_t{1} << 31;

template <class Problem>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void take_sample(Problem& problem, int64_t keys, Part part) {
#pragma unroll 1
  for (unsigned i = part.index * kThreads + threadIdx.x; i < kSamples; i += part.count * kThreads) {
    problem.buffer_keys[i] = problem.input_key(sample_position(i, keys));
  }
}

template <class Problem, class Ordinal = typename Problem::Ordinal>
__global__ __launch_bounds__(kThreads,
                             kBlocksPerProcessor) void select_kernel(Problem problem,
                                                                     Plan<Ordinal> first_plan,
                                                                     Board<Ordinal>* board) {
  __shared__ union {
    Counting counting;
    Queues queues[2];
  } work;
  __shared__ Plan<Ordinal> plan;
  __shared__ unsigned ticket;
  __shared__ unsigned step_to_plan;
  const bool is_leader = threadIdx.x == 0;
  const auto is_for_one_block = [&] { return plan.source_count <= kMaxKeysAlone<Problem>; };

  if (is_leader) {
    plan = first_plan;
    if (is_for_one_block()) {
      board->gathered[kBeforeRange] = board->gathered[kInRange] = 0;  // The host has not.
    } else {
      ticket = board->take_ticket();
      board->wait_for_plan(ticket, plan);
    }
  }
  __syncthreads();

  // Each round ends in a barrier, so that the leader's wave cannot start the next without it.
  for (Step step = plan.step; step != Step::kDone; step = plan.step) {
    const bool is_alone = is_for_one_block();
    const Part part = is_alone ? Part{0, 1} : Part{ticket % gridDim.x, gridDim.x};
    if (step == Step::kSample) {
      take_sample(problem, plan.keys, part);
    } else if (step == Step::kCount) {
      work.counting.count(Tiles<Problem>(problem, plan, part), plan);
      if (!is_alone) work.counting.add_to(board->bins);
    } else {
      top_k::gather(problem, Tiles<Problem>(problem, plan, part), plan, work.queues,
                    board->gathered);
      if (is_alone) return;  // One block gathers only to write out.
    }

    if (!is_alone) {
      __syncthreads();
      if (is_leader) step_to_plan = board->finish_part(ticket);
      __syncthreads();
    }
    const bool is_planner = is_alone || step_to_plan != 0;
    if (is_planner && step == Step::kCount) {
      work.counting.narrow(plan, is_alone ? nullptr : board->bins);
      __syncthreads();
    }

    if (is_leader && is_planner) {
      if (step == Step::kSample) {
        plan.after_sample();
      } else if (step != Step::kCount) {
        const int64_t before_range = read_and_clear(board->gathered[kBeforeRange]);
        plan.after_gather(before_range, read_and_clear(board->gathered[kInRange]));
      }
      if (!is_for_one_block()) {
        // No block holds two tickets, so this one's is for that step.
        board->publish(step_to_plan, plan);
      } else if (!is_alone && plan.source != Source::kSample) {
        board->dismiss_others();
      }
    } else if (is_leader) {
      board->wait_for_plan(ticket, plan);
    }
    __syncthreads();
  }
}

// The storage depends only on `count`, and grows with it. `k` is from 1 to `count`.
template <class Problem>
HIPCUB_RUNTIME_FUNCTION hipError_t select(void* storage, size_t& bytes, Problem problem,
                                          int64_t count, int64_t k, hipStream_t stream) {
  using Ordinal = typename Problem::Ordinal;
  constexpr int64_t kAlone = kMaxKeysAlone<Problem>;
  const int64_t capacity = count <= kAlone ? 0 : larger_of(count / kKeysPerBufferPlace, +kAlone);
  StorageParts parts(storage);
  auto* const board = parts.take<Board<Ordinal>>(1);
  problem.buffer_keys = parts.take<typename Problem::Key>(capacity);
  problem.buffer_indices = parts.take<typename Problem::Index>(Problem::kHasValues ? capacity : 0);
  if (storage == nullptr) {
    bytes = parts.bytes();
    return hipSuccess;
  }

  int64_t blocks = 1;
  if (count > kAlone) {
    int processors = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
    blocks = larger_of<int64_t>(kBlocksPerProcessor * processors, divide_up(count, +kMaxPartKeys));
    blocks = smaller_of(blocks, divide_up<int64_t>(count, Tiles<Problem>::kKeys));
    HIPCUB_DETAIL_RETURN_ON_ERROR(clear_async(board, sizeof(*board), stream));
  }
  return launch(select_kernel<Problem>, {int(blocks), kThreads}, stream, problem,
                Plan<Ordinal>::start(count, k, capacity), board);
}

}  // namespace detail::top_k
END_HIPCUB_NAMESPACE
