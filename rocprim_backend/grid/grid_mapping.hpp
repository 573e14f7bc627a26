#pragma once

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE

/// The ways to share tiles of items among the blocks of a grid.
enum GridMappingStrategy {
  GRID_MAPPING_RAKE,        ///< Each block has one run of consecutive tiles.
  GRID_MAPPING_STRIP_MINE,  ///< Block b of n has the tiles b, b + n, b + 2n, ...
  GRID_MAPPING_DYNAMIC,     ///< Blocks take tiles from a GridQueue as they go.
};

END_HIPCUB_NAMESPACE
