// The drop-in headers that hold code, for check_warnings.cmake. Only the last line is at fault.

#include <cuda_runtime.h>
// The others come after it, as with nvcc.
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cuComplex.h>
#include <cuda.h>
#include <cuda_bf16.h>

#include <cub/cub.cuh>

__global__ void use_templates(short* items, unsigned* counts, float4* vectors) {
  const auto tile = cooperative_groups::tiled_partition<8>(cooperative_groups::this_thread_block());
  items[0] = cooperative_groups::reduce(tile, items[1], cooperative_groups::plus<short>());
  items[1] = cub::BlockReduce<short, 48>().Reduce(items[0], cuda::maximum<>{});
  items[2] = (cuda::make_counting_iterator(items[0]) + 3)[2];
  counts[0] = cuda::maximum<>{}(counts[1], cuda::ceil_div(items[0], 2));
  counts[1] = __shfl_down_sync(~0U, counts[2], 1);
  vectors[0] = vectors[1] * 0.1;
}

short own_fault(int wide) { return wide; }
