// The state in global memory by which the blocks of one launch go from step to step.
//
// The work of a step is cut into as many parts as the grid has blocks. A ticket is a number from a
// global counter, and stands for one part of one step. Each block does this:
//   1. Takes a ticket, and waits until the plan of that ticket's step is published.
//   2. Does its part, reports that, and takes the next ticket.
//   3. If its part was the last of the step to finish, plans the next step and publishes the plan.
//
// A block waits only for earlier tickets, which running blocks hold. So no block waits for one that
// has not started, and the grid need not be resident.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/fence.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/top_k/plan.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::top_k {

HIPCUB_DEVICE inline uint64_t fetch_add(uint64_t& counter, uint64_t amount) {
  return atomicAdd(reinterpret_cast<unsigned long long*>(&counter), amount);
}

// For a counter that no other thread uses at the time.
HIPCUB_DEVICE inline int64_t read_and_clear(uint64_t& counter) {
  const uint64_t count = load_relaxed(&counter);
  store_relaxed(&counter, 0);
  return int64_t(count);
}

// The host fills it with zeros. One thread of a block makes the calls, between barriers.
template <class Ordinal>
struct GridState {
  static constexpr uint64_t kNoMoreSteps = ~uint64_t{0};

  // Members that blocks use at the same time lie in different cache lines.
  alignas(kCacheLineBytes) unsigned tickets;
  alignas(kCacheLineBytes) unsigned finished_parts;
  alignas(kCacheLineBytes) uint64_t published_step;
  alignas(kCacheLineBytes) Plan<Ordinal> plan;
  alignas(kCacheLineBytes) uint64_t gathered[2];  // Keys of each kind.
  alignas(kCacheLineBytes) uint64_t bins[kBins];

  HIPCUB_DEVICE unsigned take_ticket() { return atomicAdd(&tickets, 1U); }

  // Replaces the ticket by a new one. If its part was the last to finish, returns the number of the
  // next step, which the block must plan. Otherwise returns 0.
  HIPCUB_DEVICE unsigned finish_part(unsigned& ticket) {
    ::crosscub::detail::full_fence();
    const unsigned finished = atomicAdd(&finished_parts, 1U) + 1;
    ticket = take_ticket();
    if (finished % gridDim.x != 0) return 0;
    ::crosscub::detail::full_fence();
    return finished / gridDim.x;
  }

  HIPCUB_DEVICE void publish(unsigned step, const Plan<Ordinal>& next) {
    plan = next;
    ::crosscub::detail::full_fence();
    store_relaxed(&published_step, step);
  }

  HIPCUB_DEVICE void stop_other_blocks() { store_relaxed(&published_step, kNoMoreSteps); }

  // `own` starts as the plan of step 0, which needs no publishing.
  HIPCUB_DEVICE void wait_for_plan(unsigned ticket, Plan<Ordinal>& own) {
    const unsigned step = ticket / gridDim.x;
    if (step == 0) return;
    uint64_t published = 0;
    while (published < step) published = load_relaxed(&published_step);
    if (published == kNoMoreSteps) {
      own.step = Step::kDone;
    } else {
      ::crosscub::detail::full_fence();
      own = plan;
    }
  }
};

}  // namespace detail::top_k
END_HIPCUB_NAMESPACE
