// Operations that combine the elements within a dword: dot products and sums of differences.
#include <array>

#include "decode/instruction_set.hpp"
#include "isa/families.hpp"
#include "isa/float_math.hpp"
#include "isa/vector_step.hpp"

namespace hipemu {
namespace {

/// Sums `term` over the pairs of `width`-bit elements of `a` and `b`. These operations are rare,
/// so a short build counts for more than inlining.
template <class A, class B>
[[gnu::noinline]] i64 sum_elements(A a, B b, unsigned width, i64 (*term)(i64, i64)) {
  i64 sum = 0;
  for (unsigned offset = 0; offset < 32; offset += width) {
    sum += term(bit_field(a, offset, width), bit_field(b, offset, width));
  }
  return sum;
}

i64 product(i64 a, i64 b) { return a * b; }
i64 distance(i64 a, i64 b) { return a < b ? b - a : a - b; }
i64 shifted_distance(i64 a, i64 b) { return distance(a, b) << 16; }

/// Skips the bytes whose reference is zero.
i64 masked_distance(i64 a, i64 reference) { return reference == 0 ? 0 : distance(a, reference); }

template <class T, unsigned Width, i64 (*Term)(i64, i64)>
void add_sum(VectorOperations& operations, const char* name) {
  operations.add_clampable<T>(name,
                              [](T a, T b, T c) { return sum_elements(a, b, Width, Term) + c; });
}

/// Slides a window of four bytes along `a`, and adds each window's sum to a 16-bit part of `sums`.
u64 sliding_sums(u64 a, u32 b, u64 sums, i64 (*term)(i64, i64)) {
  u64 result = 0;
  for (unsigned i = 0; i < 4; ++i) {
    const u16 sum = sum_elements<u32, u32>(a >> 8 * i, b, 8, term) + (sums >> 16 * i);
    result |= u64{sum} << 16 * i;
  }
  return result;
}

/// The mean of each pair of bytes; the low bit of the byte of `rounding` rounds it up.
u32 average_bytes(u32 a, u32 b, u32 rounding) {
  u32 result = 0;
  for (unsigned offset = 0; offset < 32; offset += 8) {
    const u32 sum = bit_field(a, offset, 8) + bit_field(b, offset, 8) + (rounding >> offset & 1);
    result |= sum / 2 << offset;
  }
  return result;
}

float from_half(u16 bits) { return from_bits<f16>(bits); }

/// The dot product of two pairs of 16-bit floats, plus `addend`.
[[gnu::noinline]] double dot_pairs(u32 a, u32 b, double addend, float (*widen)(u16)) {
  return double{widen(a)} * widen(b) + double{widen(a >> 16)} * widen(b >> 16) + addend;
}

void add_float_dots(VectorOperations& operations) {
  const auto add = [&operations](const char* name, InlineFloat elements, auto function) {
    for (ValueType& source : operations.add(name, function).sources) {
      if (!source.is_float) source.inline_float = elements;
    }
  };
  add("v_dot2_f32_f16", InlineFloat::half,
      [](u32 a, u32 b, float c) -> float { return dot_pairs(a, b, c, from_half); });
  add("v_dot2_f16_f16", InlineFloat::half,
      [](u32 a, u32 b, f16 c) { return static_cast<f16>(dot_pairs(a, b, c, from_half)); });
  add("v_dot2_f32_bf16", InlineFloat::bfloat16,
      [](u32 a, u32 b, float c) -> float { return dot_pairs(a, b, c, from_bfloat16); });
  add("v_dot2_bf16_bf16", InlineFloat::bfloat16, [](u32 a, u32 b, u16 c) {
    return to_bfloat16(dot_pairs(a, b, from_bfloat16(c), from_bfloat16));
  });
}

template <unsigned Width, class A, class B>
VectorOperation mixed_sign_dot() {
  return VectorOperations().add_clampable<i32>(
      "", [](A a, B b, i32 c) { return sum_elements(a, b, Width, product) + c; });
}

/// Here neg_lo says which of the two factors have signed elements.
template <unsigned Width>
void define_mixed_sign_dot(InstructionSet& set, const char* name) {
  const std::array by_signs = {mixed_sign_dot<Width, u32, u32>(), mixed_sign_dot<Width, i32, u32>(),
                               mixed_sign_dot<Width, u32, i32>(),
                               mixed_sign_dot<Width, i32, i32>()};
  set.define(name, [by_signs](Statement& statement) {
    const u32 signs = statement.take_list("neg_lo").value_or(0);
    if (signs >= by_signs.size()) fault("unknown modifier neg_lo");
    return make_single(take_step(statement, by_signs[signs]));
  });
}

}  // namespace

void add_vector_dot(VectorOperations& operations) {
  add_sum<i32, 16, product>(operations, "v_dot2_i32_i16");
  add_sum<u32, 16, product>(operations, "v_dot2_u32_u16");
  add_sum<i32, 8, product>(operations, "v_dot4_i32_i8");
  add_sum<u32, 8, product>(operations, "v_dot4_u32_u8");
  add_sum<i32, 4, product>(operations, "v_dot8_i32_i4");
  add_sum<u32, 4, product>(operations, "v_dot8_u32_u4");
  add_float_dots(operations);
  operations.add_variant("v_dot2c_i32_i16", "v_dot2_i32_i16").accumulates = true;
  operations.add_variant("v_dot4c_i32_i8", "v_dot4_i32_i8").accumulates = true;
  operations.add_variant("v_dot8c_i32_i4", "v_dot8_i32_i4").accumulates = true;
  operations.add_variant("v_dot2c_f32_f16", "v_dot2_f32_f16").accumulates = true;
  operations.add_variant("v_dot2c_f32_bf16", "v_dot2_f32_bf16").accumulates = true;

  add_sum<u32, 8, distance>(operations, "v_sad_u8");
  add_sum<u32, 16, distance>(operations, "v_sad_u16");
  add_sum<u32, 32, distance>(operations, "v_sad_u32");
  add_sum<u32, 8, shifted_distance>(operations, "v_sad_hi_u8");
  add_sum<u32, 8, masked_distance>(operations, "v_msad_u8");
  operations.add("v_qsad_pk_u16_u8",
                 [](u64 a, u32 b, u64 c) { return sliding_sums(a, b, c, distance); });
  operations.add("v_mqsad_pk_u16_u8",
                 [](u64 a, u32 b, u64 c) { return sliding_sums(a, b, c, masked_distance); });
  operations.add("v_lerp_u8", [](u32 a, u32 b, u32 c) { return average_bytes(a, b, c); });
}

void define_mixed_sign_dots(InstructionSet& set) {
  define_mixed_sign_dot<8>(set, "v_dot4_i32_iu8");
  define_mixed_sign_dot<4>(set, "v_dot8_i32_iu4");
}

}  // namespace hipemu
