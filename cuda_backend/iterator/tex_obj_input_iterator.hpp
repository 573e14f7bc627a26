#pragma once

#include <cub/iterator/tex_obj_input_iterator.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

#if CUB_VERSION >= 300400
// Its public name there is a deprecated alias, which would warn wherever ours is used.
using detail::vendor::detail::TexObjInputIterator;
#else
using detail::vendor::TexObjInputIterator;
#endif

END_HIPCUB_NAMESPACE
