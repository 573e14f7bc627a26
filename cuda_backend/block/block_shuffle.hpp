#pragma once

#include <cub/block/block_shuffle.cuh>

#include "cuda_backend/block/private_storage.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

template <class T, int DimX, int DimY = 1, int DimZ = 1, int /*ARCH*/ = 1>
class BlockShuffle : public detail::backend::WithPrivateStorage<
                         detail::vendor::BlockShuffle<T, DimX, DimY, DimZ>> {
  using Cub = detail::vendor::BlockShuffle<T, DimX, DimY, DimZ>;

 public:
  using BlockShuffle::WithPrivateStorage::WithPrivateStorage;

  // CUB reads past its storage unless the distance is within the block.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Rotate(T input, T& output, unsigned int distance = 1) {
    constexpr int kThreads = DimX * DimY * DimZ;
    const int rest = int(distance) % kThreads;
    Cub::Rotate(input, output, unsigned(rest < 0 ? rest + kThreads : rest));
  }
};

END_HIPCUB_NAMESPACE
