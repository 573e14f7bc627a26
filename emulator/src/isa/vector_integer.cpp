// Vector integer arithmetic.
#include <algorithm>

#include "isa/families.hpp"
#include "isa/vector_operation.hpp"

namespace hipemu {
namespace {

using std::max;
using std::min;

/// What 16- and 32-bit integers of either signedness have in common.
template <class T>
void add_common(VectorOperations& operations) {
  constexpr bool kIsShort = sizeof(T) == 2;
  // Instructions that exist only with op_sel keep the other half.
  constexpr bool kSumKeepsHalf = kIsShort && std::is_signed_v<T>;
  operations.add_clampable<T>(typed_name<T>("v_add"), [](T a, T b) { return i64{a} + b; })
      .keeps_other_half = kSumKeepsHalf;
  operations.add_clampable<T>(typed_name<T>("v_sub"), [](T a, T b) { return i64{a} - b; })
      .keeps_other_half = kSumKeepsHalf;
  if constexpr (std::is_unsigned_v<T>) {
    operations.add_clampable<T>(typed_name<T>("v_subrev"), [](T a, T b) { return i64{b} - a; });
  }

  operations.add(typed_name<T>("v_min"), [](T a, T b) { return min(a, b); });
  operations.add(typed_name<T>("v_max"), [](T a, T b) { return max(a, b); });
  const auto least = [](T a, T b, T c) { return min(min(a, b), c); };
  const auto greatest = [](T a, T b, T c) { return max(max(a, b), c); };
  const auto median = [](T a, T b, T c) { return max(min(a, b), min(max(a, b), c)); };
  operations.add(typed_name<T>("v_min3"), least).keeps_other_half = kIsShort;
  operations.add(typed_name<T>("v_max3"), greatest).keeps_other_half = kIsShort;
  operations.add(typed_name<T>("v_med3"), median).keeps_other_half = kIsShort;
  if constexpr (!kIsShort) {
    operations.add(typed_name<T>("v_minmax"), [](T a, T b, T c) { return max(min(a, b), c); });
    operations.add(typed_name<T>("v_maxmin"), [](T a, T b, T c) { return min(max(a, b), c); });
  }
}

template <class T>
i64 product_of_24_bits(T a, T b) {
  return i64{bit_field(a, 0, 24)} * bit_field(b, 0, 24);
}

/// The multiplications of one signedness, given its 16-, 32- and 64-bit types.
template <class Short, class Int, class Long>
void add_products(VectorOperations& operations) {
  const char* narrow = std::is_signed_v<Int> ? "_i24" : "_u24";
  operations.add_clampable<Int>(typed_name<Int>("v_mul") + narrow,
                                [](Int a, Int b) { return product_of_24_bits(a, b); });
  operations.add_clampable<Int>(typed_name<Int>("v_mad") + narrow,
                                [](Int a, Int b, Int c) { return product_of_24_bits(a, b) + c; });
  operations.add(typed_name<Int>("v_mul_hi") + narrow,
                 [](Int a, Int b) -> Int { return product_of_24_bits(a, b) >> 32; });
  operations.add(typed_name<Int>("v_mul_hi"),
                 [](Int a, Int b) -> Int { return Long{a} * b >> 32; });

  const std::string legacy = typed_name<Short>("v_mad_legacy");
  operations.add_clampable<Short>(legacy, [](Short a, Short b, Short c) { return i64{a} * b + c; });
  operations.add_variant(typed_name<Short>("v_mad"), legacy).keeps_other_half = true;
  operations.add_clampable<Int>(typed_name<Short>(typed_name<Int>("v_mad")),
                                [](Short a, Short b, Int c) { return i64{a} * b + c; });

  // The carry is bit 64 of the exact sum, which for signed operands is its sign.
  operations.add(typed_name<Int>(typed_name<Long>("v_mad")), [](Int a, Int b, Long c) {
    const Long product = Long{a} * b;
    const auto sum = static_cast<Long>(to_bits(product) + to_bits(c));
    if constexpr (std::is_signed_v<Long>) {
      return WithCarry<Long>{sum, ((product & c) | ((product | c) & ~sum)) < 0};
    } else {
      return WithCarry<Long>{sum, sum < c};
    }
  });
}

WithCarry<u32> add_with_carry(u32 a, u32 b, bool carry) {
  const u32 sum = a + b + (carry ? 1 : 0);
  return {sum, carry ? sum <= a : sum < a};
}

WithCarry<u32> subtract_with_borrow(u32 a, u32 b, bool borrow) {
  return {a - b - (borrow ? 1 : 0), borrow ? a <= b : a < b};
}

void add_carry_chains(VectorOperations& operations) {
  operations.add("v_add_co_u32", [](u32 a, u32 b) { return add_with_carry(a, b, false); });
  operations.add("v_sub_co_u32", [](u32 a, u32 b) { return subtract_with_borrow(a, b, false); });
  operations.add("v_subrev_co_u32", [](u32 a, u32 b) { return subtract_with_borrow(b, a, false); });
  operations.add("v_addc_co_u32", [](u32 a, u32 b, bool c) { return add_with_carry(a, b, c); });
  operations.add("v_subb_co_u32",
                 [](u32 a, u32 b, bool c) { return subtract_with_borrow(a, b, c); });
  operations.add("v_subbrev_co_u32",
                 [](u32 a, u32 b, bool c) { return subtract_with_borrow(b, a, c); });
}

}  // namespace

void add_vector_integer(VectorOperations& operations) {
  add_common<i16>(operations);
  add_common<u16>(operations);
  add_common<i32>(operations);
  add_common<u32>(operations);
  add_products<i16, i32, i64>(operations);
  add_products<u16, u32, u64>(operations);
  add_carry_chains(operations);

  operations.add("v_mul_lo_u16", [](u16 a, u16 b) -> u16 { return u32{a} * b; });
  operations.add("v_mul_lo_u32", [](u32 a, u32 b) { return a * b; });
  operations.add("v_add3_u32", [](u32 a, u32 b, u32 c) { return a + b + c; });
  operations.add("v_xad_u32", [](u32 a, u32 b, u32 c) { return (a ^ b) + c; });
  operations.add("v_add_lshl_u32", [](u32 a, u32 b, u32 c) { return (a + b) << (c & 31); });
  operations.add("v_lshl_add_u32", [](u32 a, u32 b, u32 c) { return (a << (b & 31)) + c; });
  operations.add("v_lshl_add_u64", [](u64 a, u32 b, u64 c) { return (a << (b & 7)) + c; });
}

}  // namespace hipemu
