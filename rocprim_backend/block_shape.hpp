#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/intrinsics/thread.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/types/raw_array.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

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

// Whether there is such a shape.
template <int DimX, int DimY, int DimZ>
inline constexpr bool kRocprimTakesShape = DimX > 1 || DimY > 1 || DimZ == 1 ||
                                           smallest_factor(DimZ) < DimZ;

}  // namespace detail
END_HIPCUB_NAMESPACE
