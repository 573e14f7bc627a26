#pragma once

#include <cub/block/block_adjacent_difference.cuh>

#include "cuda_backend/block/private_storage.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

template <class T, int DimX, int DimY = 1, int DimZ = 1, int /*ARCH*/ = 1>
using BlockAdjacentDifference = detail::backend::WithPrivateStorage<
    detail::vendor::BlockAdjacentDifference<T, DimX, DimY, DimZ>>;

END_HIPCUB_NAMESPACE
