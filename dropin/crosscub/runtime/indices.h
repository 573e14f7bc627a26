// threadIdx and its kin. Only a macro could make them true vectors, and it would take the names
// from the client's own variables. So they are HIP's objects, with CUDA's conversion added.
#pragma once

namespace crosscub::detail {

template <class Builtin>
struct Index : Builtin {
  __device__ operator uint3() const { return {this->x, this->y, this->z}; }
};

}  // namespace crosscub::detail

// Their members read registers, so like HIP's they need no definition.
#define CROSSCUB_DETAIL_INDEX(name)                                                        \
  extern const __device__ __attribute__((                                                  \
      weak)) crosscub::detail::Index<std::remove_const_t<decltype(__crosscub_hip_##name)>> \
      name
CROSSCUB_DETAIL_INDEX(threadIdx);
CROSSCUB_DETAIL_INDEX(blockIdx);
CROSSCUB_DETAIL_INDEX(blockDim);
CROSSCUB_DETAIL_INDEX(gridDim);
#undef CROSSCUB_DETAIL_INDEX
