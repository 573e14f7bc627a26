// TexObjInputIterator<T, OffsetT>: reads device memory that does not change during the kernel,
// between BindTexture(pointer, bytes, offset = 0) and UnbindTexture().
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/iterator/tex_obj_input_iterator.hpp"
#else
#include "cuda_backend/iterator/tex_obj_input_iterator.hpp"
#endif
