// Reduces a whole array in one launch. docs/kernels/segmented-reduce.md says when and how.
#pragma once

#include <cstddef>

#include "kernel_backend/reduce/partials.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

template <class Reduction, class Offset>
__global__ void __launch_bounds__(kThreads, kBlocksPerProcessor<Reduction>)
    array_kernel(Reduction reduction, Offset count, Offset items_per_chunk,
                 Partials<Reduction> partials) {
  const auto span_of = [=](int chunk) {
    const Offset begin = chunk * items_per_chunk;
    return Span<Offset>{begin, smaller_of(items_per_chunk, count - begin)};
  };
  const int chunk = int(gridDim.x - 1 - blockIdx.x);
  const bool collects = blockIdx.x == 0;
  if (collects) partials.expect(0, chunk);

  BlockReducer<Reduction> block(reduction);
  auto result = block.reduce(span_of(chunk));
  if (!collects) {
    if (threadIdx.x == 0) partials.hand_over(chunk, result);
    return;
  }
  if (chunk > 0) {
    const auto others = partials.collect(reduction, block, 0, chunk, items_per_chunk, span_of);
    if (threadIdx.x == 0) result = reduction.combine(others, result);
  }
  if (threadIdx.x == 0) reduction.write(0, result, Span<Offset>{0, count});
}

// `Offset` is unsigned.
template <class Reduction, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce_array(void* storage, size_t& bytes,
                                                const Reduction& reduction, Offset count,
                                                hipStream_t stream) {
  StorageParts parts(storage);
  const Partials<Reduction> partials(parts);
  bytes = parts.bytes();
  if (storage == nullptr) return hipSuccess;

  int resident = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_resident_blocks<Reduction>(resident));
  const uint64_t items = larger_of<uint64_t>(count, 1);
  const uint64_t items_per_chunk = chunk_items<Reduction>(items, resident);
  return launch(array_kernel<Reduction, Offset>, {int(divide_up(items, items_per_chunk)), kThreads},
                stream, reduction, count, Offset(items_per_chunk), partials);
}

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
