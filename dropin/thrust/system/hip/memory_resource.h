#pragma once

#include_next <thrust/system/hip/memory_resource.h>

// Clients build their own resources on this, as CCCL's tests do.
THRUST_NAMESPACE_BEGIN
namespace system::hip::detail {

template <allocation_fn Allocate, deallocation_fn Free, class Pointer>
using cuda_memory_resource = hip_memory_resource<Allocate, Free, Pointer>;

}  // namespace system::hip::detail
THRUST_NAMESPACE_END
