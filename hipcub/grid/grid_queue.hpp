// GridQueue<OffsetT>: two counters in device memory, by which a grid fills a queue or drains one.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/grid/grid_queue.hpp"
#else
#include "cuda_backend/grid/grid_queue.hpp"
#endif
