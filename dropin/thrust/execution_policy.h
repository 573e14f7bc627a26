// rocThrust's header, and `thrust::cuda::par`, which CUDA source uses to name a stream.
#pragma once

#include_next <thrust/execution_policy.h>

// Using-directives, since rocThrust may include this before it has declared its policies.
THRUST_NAMESPACE_BEGIN
namespace hip {}
namespace cuda {
using namespace hip;
}
namespace system::cuda {
using namespace THRUST_NS_QUALIFIER::hip;
}
THRUST_NAMESPACE_END
