// What the block primitives of both backends start from.
#pragma once

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A block of up to three dimensions, whose threads are numbered with x running fastest.
template <int DimX, int DimY, int DimZ>
struct BlockShape {
  static constexpr int kThreads = DimX * DimY * DimZ;
  static_assert(DimX >= 1 && DimY >= 1 && DimZ >= 1 && kThreads <= 1024,
                "A block must have between 1 and 1024 threads.");

  HIPCUB_DEVICE static int thread() {
    return int(threadIdx.x +
               DimX * ((DimY == 1 ? 0 : threadIdx.y) + DimY * (DimZ == 1 ? 0 : threadIdx.z)));
  }
};

// The storage of a primitive that was constructed without any. As in CUB, all objects of one class
// in a kernel share it.
template <class Owner, class Storage>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Storage& private_storage() {
  __shared__ Storage storage;
  return storage;
}

// The TempStorage of a primitive that needs none.
struct NoStorage {};

}  // namespace detail
END_HIPCUB_NAMESPACE
