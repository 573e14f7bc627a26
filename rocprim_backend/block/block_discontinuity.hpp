#pragma once

#include "hipcub_core/collectives/block_discontinuity.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Flags the items of a blocked tile that begin or end a run. Where `flag_op(left, right)` is true
/// for two neighbours, `right` is a head and `left` is a tail. The operator may take the position
/// of `right` in the tile as a third argument.
using detail::portable::BlockDiscontinuity;

END_HIPCUB_NAMESPACE
