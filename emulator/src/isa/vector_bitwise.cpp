// Vector moves, logic, shifts and bit fields.
#include "isa/families.hpp"
#include "isa/vector_operation.hpp"

namespace hipemu {
namespace {

template <class T>
void add_logic(VectorOperations& operations) {
  operations.add(bits_name<T>("v_mov"), [](T a) { return a; });
  operations.add(bits_name<T>("v_cndmask"), [](T a, T b, bool take_b) { return take_b ? b : a; });
  operations.add(bits_name<T>("v_not"), [](T a) -> T { return ~a; });
  operations.add(bits_name<T>("v_and"), [](T a, T b) -> T { return a & b; });
  operations.add(bits_name<T>("v_or"), [](T a, T b) -> T { return a | b; });
  operations.add(bits_name<T>("v_xor"), [](T a, T b) -> T { return a ^ b; });
}

template <class T>
void add_shifts(VectorOperations& operations) {
  using Signed = std::make_signed_t<T>;
  using Count = std::conditional_t<sizeof(T) == 2, u16, u32>;
  static constexpr u32 kCountBits = kBits<T> - 1;
  operations.add(bits_name<T>("v_lshlrev"),
                 [](Count n, T a) -> T { return a << (n & kCountBits); });
  operations.add(bits_name<T>("v_lshrrev"),
                 [](Count n, T a) -> T { return a >> (n & kCountBits); });
  operations.add(typed_name<Signed>("v_ashrrev"),
                 [](Count n, Signed a) -> Signed { return a >> (n & kCountBits); });
}

template <class T>
void add_bit_queries(VectorOperations& operations) {
  operations.add(typed_name<T>("v_bfe"),
                 [](T a, u32 offset, u32 width) { return bit_field(a, offset & 31, width & 31); });
  operations.add(typed_name<T>("v_ffbh"), [](T a) { return leading_run(a); });
}

/// Selectors 0 to 7 pick a byte, 8 to 11 spread the sign of a 16-bit part, 12 is 0, the rest 255.
u32 select_byte(u32 high, u32 low, u32 selector) {
  const u32 byte_index = selector < 8 ? selector : 2 * (selector & 3) + 1;
  const u32 byte = (byte_index < 4 ? low : high) >> 8 * (byte_index & 3) & 0xff;
  if (selector < 8) return byte;
  const bool is_set = selector < 12 ? byte >= 0x80 : selector > 12;
  return is_set ? 0xff : 0;
}

[[gnu::always_inline]] inline u32 permute_bytes(u32 high, u32 low, u32 selectors) {
  const auto at = [=](u32 shift) {
    return select_byte(high, low, selectors >> shift & 0xff) << shift;
  };
  return at(0) | at(8) | at(16) | at(24);
}

u32 funnel_shift(u32 high, u32 low, u32 count) {
  return __builtin_elementwise_fshr(high, low, count);
}

}  // namespace

void add_vector_bitwise(VectorOperations& operations) {
  add_logic<u16>(operations);
  add_logic<u32>(operations);
  operations.add("v_mov_b64", [](u64 a) { return a; });
  for (const char* name : {"v_accvgpr_read_b32", "v_accvgpr_write_b32", "v_accvgpr_mov_b32"}) {
    operations.add_variant(name, "v_mov_b32");
  }

  operations.add("v_xnor_b32", [](u32 a, u32 b) { return ~(a ^ b); });
  operations.add("v_or3_b32", [](u32 a, u32 b, u32 c) { return a | b | c; });
  operations.add("v_xor3_b32", [](u32 a, u32 b, u32 c) { return a ^ b ^ c; });
  operations.add("v_and_or_b32", [](u32 a, u32 b, u32 c) { return (a & b) | c; });
  operations.add("v_lshl_or_b32", [](u32 a, u32 b, u32 c) { return a << (b & 31) | c; });

  add_shifts<u16>(operations);
  add_shifts<u32>(operations);
  add_shifts<u64>(operations);
  operations.add("v_alignbit_b32", [](u32 a, u32 b, u16 c) { return funnel_shift(a, b, c); });
  operations.add("v_alignbyte_b32", [](u32 a, u32 b, u16 c) { return funnel_shift(a, b, 8 * c); });
  operations.add("v_perm_b32", [](u32 a, u32 b, u32 c) { return permute_bytes(a, b, c); });

  add_bit_queries<i32>(operations);
  add_bit_queries<u32>(operations);
  operations.add("v_bfi_b32", [](u32 mask, u32 a, u32 b) { return (mask & a) | (~mask & b); });
  operations.add("v_bfm_b32",
                 [](u32 width, u32 offset) { return ((1U << (width & 31)) - 1) << (offset & 31); });
  operations.add("v_bfrev_b32", [](u32 a) { return __builtin_bitreverse32(a); });
  operations.add("v_bcnt_u32_b32", [](u32 a, u32 b) { return count_ones(a) + b; });
  operations.add("v_ffbl_b32", [](u32 a) { return lowest_one(a); });
}

}  // namespace hipemu
