#pragma once

#include <cub/util_type.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::CubVector;
using detail::vendor::Log2;
using detail::vendor::MAX_VEC_ELEMENTS;
using detail::vendor::Uninitialized;
using detail::vendor::UnitWord;

END_HIPCUB_NAMESPACE
