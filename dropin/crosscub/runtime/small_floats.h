// What HIP's headers for floats of 8 bits and fewer expect of the types that the layer replaces.
#pragma once

#include "../../cuda_bf16.h"

namespace crosscub::detail {

// HIP's raw types also hold their value as clang's own type.
template <class Raw, class T, class Native>
struct RawWithData : Raw {
  RawWithData() = default;
  __host__ __device__ RawWithData(Raw raw) : Raw(raw) {}
  __host__ __device__ RawWithData(T value) : Raw(Float16::reinterpret<Raw>(value)) {}
  __host__ __device__ RawWithData(Native value) : Raw(Float16::reinterpret<Raw>(value)) {}

  __host__ __device__ Native get() const { return Float16::reinterpret<Native>(*this); }
  __host__ __device__ void put(Native value) { *this = RawWithData(value); }
  __declspec(property(get = get, put = put)) Native data;
};

using HalfWithData = RawWithData<__half_raw, __half, _Float16>;
using HalvesWithData = RawWithData<__half2_raw, __half2, Float16::NativeHalves>;

// HIP's vectors have constructors.
template <class Vector, class... Arguments>
__host__ __device__ Vector construct_vector(const Arguments&... arguments) {
  if constexpr (sizeof...(Arguments) == 1) {
    return Vector(arguments...);
  } else {
    return {static_cast<decltype(Vector::x)>(arguments)...};
  }
}

}  // namespace crosscub::detail
