#pragma once

#include <cub/block/block_discontinuity.cuh>

#include "cuda_backend/block/private_storage.hpp"
#include "hipcub_core/collectives/block_discontinuity.hpp"
#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

template <class T, int DimX, int DimY = 1, int DimZ = 1, int /*ARCH*/ = 1>
class BlockDiscontinuity
    : public detail::backend::WithPrivateStorage<std::conditional_t<
          detail::needs_box_v<T>, detail::portable::BlockDiscontinuity<T, DimX, DimY, DimZ>,
          detail::vendor::BlockDiscontinuity<T, DimX, DimY, DimZ>>> {
 public:
  using BlockDiscontinuity::WithPrivateStorage::WithPrivateStorage;
};

END_HIPCUB_NAMESPACE
