// The category and the codes of CUDA's errors, which are HIP's.
#pragma once

#include <thrust/system/hip/error.h>

THRUST_NAMESPACE_BEGIN
namespace system {

inline const error_category& cuda_category() { return hip_category(); }

namespace cuda {
namespace errc = system::hip_rocprim::errc;
}

}  // namespace system

namespace cuda {
namespace errc = system::cuda::errc;
}
using system::cuda_category;
THRUST_NAMESPACE_END
