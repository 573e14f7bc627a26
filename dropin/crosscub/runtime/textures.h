// Lets HIP's textures and surfaces hold CUDA's vectors, by passing each on as HIP's own.
#pragma once

namespace crosscub {
namespace detail {

template <class Vector, class Element = decltype(Vector::x)>
hipChannelFormatDesc describe_channels() {
  const int bits = 8 * sizeof(Element);
  const unsigned rank = rank_of<Vector>::value;
  return {bits, rank > 1 ? bits : 0, rank > 2 ? bits : 0, rank > 3 ? bits : 0,
          std::is_floating_point<Element>::value ? hipChannelFormatKindFloat
          : std::is_signed<Element>::value       ? hipChannelFormatKindSigned
                                                 : hipChannelFormatKindUnsigned};
}

}  // namespace detail
}  // namespace crosscub

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)
#ifdef __HIP__
template <class Vector, class Fetched, class Hip>
__device__ Vector __hipMapFrom(const Fetched& fetched) {
  return __builtin_bit_cast(Vector, __hipMapFrom<Hip>(fetched));
}

template <class Stored, class Vector, class Hip>
__device__ Stored __hipMapTo(const Vector& vector) {
  return __hipMapTo<Stored>(__builtin_bit_cast(Hip, vector));
}

// The last is for texture references that are read as normalised floats.
#define CROSSCUB_DETAIL_TEXEL(Vector, Floats)                        \
  template <>                                                        \
  struct __hip_is_tex_surf_channel_type<Vector> : std::true_type {}; \
  template <>                                                        \
  struct __hip_tex_ret<Vector, hipReadModeNormalizedFloat, bool> {   \
    using type = Floats;                                             \
  };
#else
#define CROSSCUB_DETAIL_TEXEL(Vector, Floats)
#endif

#define CROSSCUB_DETAIL_CHANNELS(Vector)                       \
  template <>                                                  \
  inline hipChannelFormatDesc hipCreateChannelDesc<Vector>() { \
    return crosscub::detail::describe_channels<Vector>();      \
  }

#define CROSSCUB_DETAIL_TEXELS(name)     \
  CROSSCUB_DETAIL_CHANNELS(name##1)      \
  CROSSCUB_DETAIL_CHANNELS(name##2)      \
  CROSSCUB_DETAIL_CHANNELS(name##3)      \
  CROSSCUB_DETAIL_CHANNELS(name##4)      \
  CROSSCUB_DETAIL_TEXEL(name##1, float1) \
  CROSSCUB_DETAIL_TEXEL(name##2, float2) \
  CROSSCUB_DETAIL_TEXEL(name##4, float4)
CROSSCUB_DETAIL_TEXELS(char)
CROSSCUB_DETAIL_TEXELS(uchar)
CROSSCUB_DETAIL_TEXELS(short)
CROSSCUB_DETAIL_TEXELS(ushort)
CROSSCUB_DETAIL_TEXELS(int)
CROSSCUB_DETAIL_TEXELS(uint)
CROSSCUB_DETAIL_TEXELS(float)
#undef CROSSCUB_DETAIL_CHANNELS
#undef CROSSCUB_DETAIL_TEXEL
#undef CROSSCUB_DETAIL_TEXELS
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
