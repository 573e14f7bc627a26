// Vector conversions, and the instructions that pack two results into one register.
#include <cmath>

#include "isa/families.hpp"
#include "isa/vector_operation.hpp"

namespace hipemu {
namespace {

/// Rounds toward zero and saturates; NaN becomes 0.
template <class Integer>
Integer to_integer(double value) {
  if (std::isnan(value)) return 0;
  if (value <= std::numeric_limits<Integer>::min()) return std::numeric_limits<Integer>::min();
  if (value >= std::numeric_limits<Integer>::max()) return std::numeric_limits<Integer>::max();
  return static_cast<Integer>(value);
}

template <class To, class From>
void add_conversion(VectorOperations& operations) {
  operations.add(typed_name<From>(typed_name<To>("v_cvt")), [](From a) {
    if constexpr (std::is_integral_v<To>) {
      return to_integer<To>(a);
    } else {
      return static_cast<To>(a);
    }
  });
}

template <class A, class B>
void add_both_ways(VectorOperations& operations) {
  add_conversion<A, B>(operations);
  add_conversion<B, A>(operations);
}

template <unsigned Byte>
void add_byte_to_float(VectorOperations& operations, const char* name) {
  operations.add(name, [](u32 a) { return static_cast<float>(bit_field(a, 8 * Byte, 8)); });
}

u16 half_toward_zero(float value) {
  const auto nearest = static_cast<f16>(value);
  const bool overshot = std::fabs(float{nearest}) > std::fabs(value);
  return to_bits(nearest) - (overshot ? 1 : 0);
}

/// Maps [0, 1], or [-1, 1] for a signed Short, onto the integers up to the largest.
template <class Short>
Short normalized(double value) {
  const double scaled = (value < -1 ? -1 : value) * std::numeric_limits<Short>::max();
  return to_integer<Short>(std::nearbyint(scaled));
}

template <class Short, class Float>
void add_normalized_pair(VectorOperations& operations) {
  operations.add(typed_name<Float>(typed_name<Short>("v_cvt_pknorm")), [](Float a, Float b) {
    return join_halves(normalized<Short>(a), normalized<Short>(b));
  });
}

template <class Short, class Int>
void add_packing(VectorOperations& operations) {
  operations.add(typed_name<Int>(typed_name<Short>("v_cvt_pk")),
                 [](Int a, Int b) { return join_halves(saturate<Short>(a), saturate<Short>(b)); });
  operations.add(typed_name<float>(typed_name<Short>("v_cvt_pk")), [](float a, float b) {
    return join_halves(to_integer<Short>(a), to_integer<Short>(b));
  });
  add_normalized_pair<Short, f16>(operations);
  add_normalized_pair<Short, float>(operations);
  operations.add(typed_name<f16>(typed_name<Short>("v_cvt_norm")),
                 [](f16 a) { return normalized<Short>(a); });
}

}  // namespace

void add_vector_convert(VectorOperations& operations) {
  add_both_ways<f16, float>(operations);
  add_both_ways<f16, i16>(operations);
  add_both_ways<f16, u16>(operations);
  add_both_ways<float, double>(operations);
  add_both_ways<float, i32>(operations);
  add_both_ways<float, u32>(operations);
  add_both_ways<double, i32>(operations);
  add_both_ways<double, u32>(operations);
  operations.add("v_cvt_i32_i16", [](i16 a) -> i32 { return a; });
  operations.add("v_cvt_u32_u16", [](u16 a) -> u32 { return a; });
  add_byte_to_float<0>(operations, "v_cvt_f32_ubyte0");
  add_byte_to_float<1>(operations, "v_cvt_f32_ubyte1");
  add_byte_to_float<2>(operations, "v_cvt_f32_ubyte2");
  add_byte_to_float<3>(operations, "v_cvt_f32_ubyte3");
  operations.add("v_cvt_flr_i32_f32", [](float a) { return to_integer<i32>(std::floor(a)); });
  operations.add("v_cvt_rpi_i32_f32", [](float a) { return to_integer<i32>(std::floor(a + 0.5)); });
  operations.add("v_cvt_off_f32_i4",
                 [](i32 a) { return static_cast<float>(bit_field(a, 0, 4)) / 16; });

  add_packing<i16, i32>(operations);
  add_packing<u16, u32>(operations);
  operations.add("v_pack_b32_f16",
                 [](f16 a, f16 b) { return join_halves(to_bits(a), to_bits(b)); });
  operations.add("v_cvt_pkrtz_f16_f32", [](float a, float b) {
    return join_halves(half_toward_zero(a), half_toward_zero(b));
  });
  operations.add("v_cvt_pk_u8_f32", [](float a, u32 byte, u32 others) {
    const u32 shift = 8 * (byte & 3);
    return (others & ~(0xffU << shift)) | u32{to_integer<u8>(std::nearbyint(a))} << shift;
  });
  operations.add_variant("v_cvt_pkaccum_u8_f32", "v_cvt_pk_u8_f32").accumulates = true;
  operations.add("v_sat_pk_u8_i16", [](i32 a) -> u16 {
    return saturate<u8>(bit_field(a, 0, 16)) | saturate<u8>(bit_field(a, 16, 16)) << 8;
  });
}

}  // namespace hipemu
