// The conversions between CUDA's vectors and what a texture or a surface holds. HIP's functions
// look them up where they are defined, so these come before its runtime header.
#pragma once

#include "vectors.h"

namespace crosscub::detail {

// HIP's vector for one of CUDA's, and no type for any other.
template <class Vector>
using HipTexel = std::enable_if_t<std::is_aggregate_v<Vector>, HipVector<Vector>>;

}  // namespace crosscub::detail

// NOLINTBEGIN(bugprone-reserved-identifier): HIP's names.
template <class Vector, class Fetched, class = crosscub::detail::HipTexel<Vector>>
__device__ Vector __hipMapFrom(const Fetched& fetched);

template <class Stored, class Vector, class = crosscub::detail::HipTexel<Vector>>
__device__ Stored __hipMapTo(const Vector& vector);
// NOLINTEND(bugprone-reserved-identifier)
