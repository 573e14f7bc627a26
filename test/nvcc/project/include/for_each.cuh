#pragma once

template <class Op>
__global__ void for_each_kernel(int count, Op op) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) op(index);
}

template <class Op>
void for_each(int count, Op op) {
  // clang-format off
  for_each_kernel << <(count + 127) >> 7, 128 >> >(count, op);
  // clang-format on
}
