#pragma once

#include "hipcub/core/hide_macros.hpp"

#include <rocprim/intrinsics/thread.hpp>

#include "hipcub/core/restore_macros.hpp"

#include "hipcub/core/config.hpp"
#include "hipcub/core/raw_array.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A block of up to three dimensions, whose threads are numbered with x running fastest.
template <int DimX, int DimY, int DimZ>
struct BlockShape {
  static constexpr int kThreads = DimX * DimY * DimZ;
  static_assert(DimX >= 1 && DimY >= 1 && DimZ >= 1 && kThreads <= 1024,
                "A block must have between 1 and 1024 threads.");

  HIPCUB_DEVICE static int thread() {
    return threadIdx.x +
           DimX * ((DimY == 1 ? 0 : threadIdx.y) + DimY * (DimZ == 1 ? 0 : threadIdx.z));
  }
};

constexpr int smallest_factor(int number) {
  int factor = 2;
  while (factor < number && number % factor != 0) ++factor;
  return factor;
}

// The dimensions to give rocPRIM, which does not compile for X x 1 x Z. It takes the extents from
// blockDim, so any shape serves that has the same size and Y, Z > 1.
template <int DimX, int DimY, int DimZ>
struct VendorShape {
  static constexpr int kThreads = BlockShape<DimX, DimY, DimZ>::kThreads;
  static constexpr bool kSkipsY = DimY == 1 && DimZ > 1;
  static constexpr int kX = kSkipsY ? 1 : DimX;
  static constexpr int kY = kSkipsY ? smallest_factor(kThreads) : DimY;
  static constexpr int kZ = kSkipsY ? kThreads / kY : DimZ;
  static_assert(
      !kSkipsY || kZ > 1,
      "A block of 1 x 1 x Z threads cannot do this if Z is prime: launch it as Z x 1 x 1.");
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
