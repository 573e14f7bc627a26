#pragma once

#include <cub/iterator/tex_obj_input_iterator.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::TexObjInputIterator;

END_HIPCUB_NAMESPACE
