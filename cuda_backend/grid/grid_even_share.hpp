// CUB's class, which divides by zero when there are no items, and whose tags have an internal type.
#pragma once

#include <cub/grid/grid_even_share.cuh>
#include <cuda/std/type_traits>

#include "cuda_backend/grid/grid_mapping.hpp"

BEGIN_HIPCUB_NAMESPACE

template <class OffsetT>
struct GridEvenShare : detail::vendor::GridEvenShare<OffsetT> {
 private:
  using Vendor = detail::vendor::GridEvenShare<OffsetT>;

 public:
  HIPCUB_HOST_DEVICE void DispatchInit(OffsetT items, int max_grid_size, int tile_items) {
    if (items > 0 && max_grid_size > 0 && tile_items > 0) {
      Vendor::DispatchInit(items, max_grid_size, tile_items);
    } else {
      *this = {};
      this->num_items = this->block_offset = this->block_end = items;
    }
  }

  using Vendor::BlockInit;

  template <int TileItems, class Strategy, int Mapping = Strategy::value>
  HIPCUB_DEVICE void BlockInit(int block_id, Strategy /*tag*/) {
    using Tag = ::cuda::std::integral_constant<GridMappingStrategy, GridMappingStrategy(Mapping)>;
    Vendor::template BlockInit<TileItems>(block_id, Tag{});
  }
};

END_HIPCUB_NAMESPACE
