// Histograms into counters of 8 or 16 bits, which have no atomic add. They are counted in 32 bits
// in the temporary storage, and then cut to their size.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/problem/histogram.hpp"
#include "kernel_backend/tuning/histogram.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

template <class Counter>
__global__ void narrow_counts(const uint32_t* wide, Counter* counts, int bins) {
  const unsigned bin = blockIdx.x * blockDim.x + threadIdx.x;
  if (bin < unsigned(bins)) counts[bin] = Counter(wide[bin]);
}

// `Histogram::run` makes the call with 32-bit counters.
template <class Histogram>
struct NarrowCounters : TakesEveryCall {
  static constexpr const char* kName = "histogram in 32-bit counters";

  template <class Problem>
  static constexpr bool kTakes = !Problem::kHasAtomicAdd;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const auto& channels = problem.channels;
    StorageParts parts(storage);
    typename Problem::template WithCounters<uint32_t> wide{
        problem.given_image, {}, problem.count, problem.stream};
    for (int i = 0; i < Problem::kActive; ++i) {
      wide.channels[i] = channels[i].into(parts.take<uint32_t>(channels[i].bins));
    }
    HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
      return Histogram::run(rest, rest_bytes, wide);
    }));
    if (storage == nullptr) return hipSuccess;

    constexpr int kThreads = tuning::Histogram::kThreadsOverBins;
    for (int i = 0; i < Problem::kActive; ++i) {
      const LaunchShape shape{int(divide_up<int64_t>(channels[i].bins, kThreads)), kThreads};
      HIPCUB_DETAIL_RETURN_ON_ERROR(launch(narrow_counts<typename Problem::Counter>, shape,
                                           problem.stream, wide.channels[i].counts,
                                           channels[i].counts, channels[i].bins));
    }
    return hipSuccess;
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
