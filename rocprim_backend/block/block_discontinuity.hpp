#pragma once

#include "hipcub_core/collectives/block_discontinuity.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::portable::BlockDiscontinuity;

END_HIPCUB_NAMESPACE
