// Min, Max, ArgMin and ArgMax of a whole array, in one launch.
//
//   1. The array is cut into equal chunks, at most one for each block that runs at once.
//   2. Each block reduces its chunk (group.hpp).
//   3. Block 0 collects the others' results (chunk_results.hpp), and writes the output.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/route.hpp"
#include "kernel_backend/reduce/chunk_results.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

template <class Reduction, class Offset>
__global__ void __launch_bounds__(kThreads, kBlocksPerProcessor<Reduction>)
    array_kernel(Reduction reduction, Offset count, Offset items_per_chunk,
                 ChunkResults<Reduction> results) {
  const auto span_of = [=](int chunk) {
    const Offset begin = chunk * items_per_chunk;
    return Span<Offset>{begin, smaller_of(items_per_chunk, count - begin)};
  };
  const int chunk = int(gridDim.x - 1 - blockIdx.x);
  const bool collects = blockIdx.x == 0;
  if (collects) results.expect(0, chunk);

  BlockReducer<Reduction> block(reduction);
  auto result = block.reduce(span_of(chunk));
  if (!collects) {
    if (threadIdx.x == 0) results.deliver(chunk, result);
    return;
  }
  if (chunk > 0) {
    const auto others = results.collect(reduction, block, 0, chunk, items_per_chunk, span_of);
    if (threadIdx.x == 0) result = reduction.combine(others, result);
  }
  if (threadIdx.x == 0) reduction.write(0, result, Span<Offset>{0, count});
}

}  // namespace detail::reduce

namespace detail::kernel {

struct Reduce : TakesEveryCall {
  static constexpr const char* kName = "one-launch reduction";

  template <class Problem>
  static constexpr bool kTakes =
      Problem::Reduction::kIsExtremum && reduce::can_reduce_v<typename Problem::Reduction>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Offset = typename Problem::Offset;
    using Reduction = decltype(reduce::reduction_of(problem));
    StorageParts parts(storage);
    const reduce::ChunkResults<Reduction> results(parts);
    if (storage == nullptr) {
      bytes = parts.bytes();
      return hipSuccess;
    }
    // On NVIDIA, DeviceReduce leaves this check to its routes.
    if (bytes < parts.bytes()) return hipErrorInvalidValue;

    int resident = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(reduce::count_resident_blocks<Reduction>(resident));
    const uint64_t items = larger_of<uint64_t>(problem.count, 1);
    const uint64_t items_per_chunk = reduce::chunk_items<Reduction>(items, resident);
    return detail::launch(reduce::array_kernel<Reduction, Offset>,
                          {int(divide_up(items, items_per_chunk)), reduce::kThreads},
                          problem.stream, reduce::reduction_of(problem), Offset(problem.count),
                          Offset(items_per_chunk), results);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
