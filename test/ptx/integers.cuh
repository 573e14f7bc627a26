// The instructions on integers and bits. The references follow the definitions in PTX's manual.
#pragma once

#include <algorithm>
#include <limits>

#include "test/ptx/forms.cuh"

namespace {

using namespace conformance;
using s128 = __int128;
using u128 = unsigned __int128;

template <class T>
T clamp_to(s128 x) {
  return T(std::clamp<s128>(x, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
}

s64 low24(s32 x) { return s32(u32(x) << 8) >> 8; }
s64 distance(s64 a, s64 b) { return a < b ? b - a : a - b; }

template <class Field>
s64 field(u32 word, int index) {
  return Field(word >> (8 * sizeof(Field) * index));
}

template <class A, class B = A, class Function>
u32 each_field(u32 a, u32 b, Function function) {
  u32 word = 0;
  for (int i = 0; i < int(4 / sizeof(A)); ++i) {
    const s64 result = function(field<A>(a, i), field<B>(b, i));
    word |= u32(std::make_unsigned_t<A>(result)) << (8 * sizeof(A) * i);
  }
  return word;
}
#define FIELDS(T, result) each_field<T>(a, b, [](s64 x, s64 y) -> s64 { return result; })

template <class A, class B>
u32 dot(u32 a, u32 b, u32 sum, int first = 0) {
  for (int i = 0; i < int(4 / sizeof(A)); ++i) sum += field<A>(a, i) * field<B>(b, first + i);
  return sum;
}

template <class T>
Expected divided(T a, T b, bool wants_remainder) {
  if (b == 0 || s128(a) / b != T(s128(a) / b)) return unspecified();
  return wants_remainder ? a % b : a / b;
}

GROUP(PtxIntegers);
SAME2("add", u16, u16(a + b));
SAME2("add", s32, s32(s64(a) + b));
SAME2("sub", s64, s64(s128(a) - b));
SAME2("add.sat", s32, clamp_to<s32>(s64(a) + b));
SAME2("sub.sat", s32, clamp_to<s32>(s64(a) - b));
OP2("add.u16x2", u32, u32, u32, FIELDS(u16, x + y));
SAME2("mul.lo", u16, u16(u32(a) * b));
SAME2("mul.lo", s64, s64(s128(a) * b));
SAME2("mul.hi", s16, a* b >> 16);
SAME2("mul.hi", u32, u64(a) * b >> 32);
SAME2("mul.hi", s64, s64(s128(a) * b >> 64));
SAME2("mul.hi", u64, u64(u128(a) * b >> 64));
OP2("mul.wide.u16", u32, u16, u16, u32(a) * b);
OP2("mul.wide.s32", s64, s32, s32, s64(a) * b);
SAME3("mad.lo", s32, s32(s64(a) * b + c));
SAME3("mad.hi", u32, u32((u64(a) * b >> 32) + c));
SAME3("mad.hi.sat", s32, clamp_to<s32>((s64(a) * b >> 32) + c));
OP3("mad.wide.u32", u64, u32, u32, u64, u64(a) * b + c);
SAME2("mul24.lo", s32, s32(low24(a) * low24(b)));
SAME2("mul24.hi", u32, u32(u64(a & 0xffffff) * (b & 0xffffff) >> 16));
SAME3("mad24.hi", s32, s32((low24(a) * low24(b) >> 16) + c));
SAME3("sad", s32, s32(distance(a, b) + c));
SAME3("sad", u16, u16(distance(a, b) + c));
SAME2("div", s32, divided(a, b, false));
SAME2("rem", s32, divided(a, b, true));
SAME2("rem", u16, divided(a, b, true));
TEXT2("{ .reg .pred p; div.u64 %0, %1, %2; setp.eq.u64 p, %2, 0; @p mov.u64 %0, 7; }", u64, u64,
      u64, b == 0 ? 7 : a / b);
SAME1("abs", s32, s32(distance(a, 0)));
SAME1("neg", s64, s64(-s128(a)));
SAME2("min", s16, std::min(a, b));
SAME2("max", u64, std::max(a, b));
SAME2("min.relu", s32, std::max(std::min(a, b), 0));
OP2("max.relu.s16x2", u32, u32, u32, FIELDS(s16, std::max<s64>({x, y, 0})));
OP3("dp4a.s32.s32", u32, u32, u32, u32, dot<s8, s8>(a, b, c));
OP3("dp4a.u32.u32", u32, u32, u32, u32, dot<u8, u8>(a, b, c));
OP3("dp4a.u32.s32", u32, u32, u32, u32, dot<u8, s8>(a, b, c));
OP3("dp4a.s32.u32", u32, u32, u32, u32, dot<s8, u8>(a, b, c));
OP3("dp2a.lo.s32.u32", u32, u32, u32, u32, dot<s16, u8>(a, b, c));
OP3("dp2a.hi.u32.s32", u32, u32, u32, u32, dot<u16, s8>(a, b, c, 2));

GROUP(PtxCarries);
#define BY_HALVES(text)                                                            \
  "{ .reg .u32 x<2>, y<2>, z<2>; mov.b64 {x0, x1}, %1; mov.b64 {y0, y1}, %2;" text \
  "mov.b64 %0, "                                                                   \
  "{z0, z1}; }"
TEXT2(BY_HALVES("add.cc.u32 z0, x0, y0; addc.u32 z1, x1, y1;"), u64, u64, u64, a + b);
TEXT2(BY_HALVES("sub.cc.u32 z0, x0, y0; subc.u32 z1, x1, y1;"), u64, u64, u64, a - b);
TEXT2(BY_HALVES("add.cc.u32 z0, x0, y0; addc.cc.u32 z0, x1, y1; addc.u32 z1, 0, 0;"), u64, u64, u64,
      u64((u128(a) + b) >> 32));
TEXT2(BY_HALVES("sub.cc.u32 z0, x0, y0; subc.cc.u32 z0, x1, y1; subc.u32 z1, 0, 0;"), u64, u64, u64,
      u64((u128(a) - b) >> 32));
TEXT2(BY_HALVES("mad.lo.cc.u32 z0, x0, x1, y0; madc.hi.u32 z1, x0, x1, y1;"), u64, u64, u64,
      (a >> 32) * u32(a) + b);
TEXT3("{ .reg .u64 t; mad.lo.cc.u64 t, %1, %2, %3; madc.hi.u64 %0, %1, %2, 0; }", u64, u64, u64,
      u64, u64((u128(a) * b + c) >> 64));
// One flag serves both sums and differences.
TEXT2("{ .reg .u32 t; sub.cc.u32 t, %1, %2; addc.u32 %0, 0, 0; }", u32, u32, u32, a >= b);
TEXT2("{ .reg .u32 t; add.cc.u32 t, %1, %2; subc.u32 %0, 1, 0; }", u32, u32, u32, a + b < a);

template <class T>
constexpr u32 kBits = 8 * sizeof(T);

template <class T>
bool bit(T word, u64 index) {
  return index < kBits<T> && (u64(word) >> index & 1) != 0;
}

template <class T, class Function>
T from_each_bit(Function function) {
  u64 word = 0;
  for (u64 i = 0; i < kBits<T>; ++i) word |= u64(bool(function(i))) << i;
  return T(word);
}

template <class T>
T extracted(T a, u64 start, u64 length) {
  const bool sign =
      std::is_signed_v<T> && length != 0 && bit(a, std::min<u64>(start + length - 1, kBits<T> - 1));
  return from_each_bit<T>(
      [=](u64 i) { return i < length && start + i < kBits<T> ? bit(a, start + i) : sign; });
}

template <class T>
T inserted(T a, T base, u64 start, u64 length) {
  return from_each_bit<T>(
      [=](u64 i) { return i >= start && i - start < length ? bit(a, i - start) : bit(base, i); });
}

template <class T>
u32 highest_bit(T a) {
  u32 index = kBits<T> - 1;
  while (index != ~0U && bit(a, index) == (s128(a) < 0)) --index;
  return index;
}

u32 nth_bit(u32 mask, u32 base, s32 offset) {
  if (offset == 0) return bit(mask, base) ? base : ~0U;
  for (s64 left = distance(offset, 0); base < 32; base += offset < 0 ? -1 : 1) {
    if (bit(mask, base) && --left == 0) return base;
  }
  return ~0U;
}

// `choose` gives the selector of each byte.
template <class Function>
u32 permuted(u32 a, u32 b, Function choose) {
  return from_each_bit<u32>([=](u32 i) {
    const u32 selector = choose(i / 8);
    return bit(u64(b) << 32 | a, selector % 8 * 8 + ((selector & 8) != 0 ? 7 : i % 8));
  });
}
#define PRMT(mode, selector) \
  OP3("prmt.b32" mode, u32, u32, u32, u32, permuted(a, b, [c](u32 i) { return selector; }))

u32 by_table(u32 a, u32 b, u32 c, u32 table) {
  return from_each_bit<u32>(
      [=](u32 i) { return bit(table, bit(a, i) * 4 + bit(b, i) * 2 + bit(c, i)); });
}
#define LOP3(table) \
  TEXT3("lop3.b32 %0, %1, %2, %3, " #table ";", u32, u32, u32, u32, by_table(a, b, c, table))

GROUP(PtxBits);
OP2("and.b16", u16, u16, u16, a& b);
OP2("or.b32", u32, u32, u32, a | b);
OP2("xor.b64", u64, u64, u64, a ^ b);
OP1("not.b64", u64, u64, ~a);
OP1("cnot.b32", u32, u32, a == 0);
LOP3(0x96);
LOP3(0xe8);
LOP3(0x1b);
LOP3(0x75);
LOP3((0xf0 & 0xcc) | 0xaa);
OP2("shl.b16", u16, u16, u32, b < 16 ? u16(a << b) : 0);
OP2("shl.b64", u64, u64, u32, b < 64 ? a << b : 0);
OP2("shr.u32", u32, u32, u32, b < 32 ? a >> b : 0);
OP2("shr.s32", s32, s32, u32, a >> std::min(b, 31U));
OP3("shf.l.wrap.b32", u32, u32, u32, u32, (u64(b) << 32 | a) << c % 32 >> 32);
OP3("shf.r.clamp.b32", u32, u32, u32, u32, u32((u64(b) << 32 | a) >> std::min(c, 32U)));
OP1("popc.b64", u32, u64, __builtin_popcountll(a));
OP1("clz.b32", u32, u32, 31 - highest_bit(a));
OP1("clz.b64", u32, u64, 63 - highest_bit(a));
OP1("brev.b32", u32, u32, from_each_bit<u32>([a](u32 i) { return bit(a, 31 - i); }));
OP1("bfind.u32", u32, u32, highest_bit(a));
OP1("bfind.s64", u32, s64, highest_bit(a));
OP1("bfind.shiftamt.s32", u32, s32, a == 0 || a == -1 ? ~0U : 31 - highest_bit(a));
TEXT3("{ .reg .s32 x, y; and.b32 x, %2, 31; shr.s32 y, %3, 27; fns.b32 %0, %1, x, y; }", u32, u32,
      u32, s32, nth_bit(a, b % 32, c >> 27));
OP3("bfe.u32", u32, u32, u32, u32, extracted(a, u8(b), u8(c)));
OP3("bfe.s32", s32, s32, u32, u32, extracted(a, u8(b), u8(c)));
OP3("bfe.s64", s64, s64, u32, u32, extracted(a, b, c));
OP4("bfi.b32", u32, u32, u32, u32, u32, inserted(a, b, u8(c), u8(d)));
OP4("bfi.b64", u64, u64, u64, u32, u32, inserted(a, b, c, d));
OP2("bmsk.clamp.b32", u32, u32, u32, inserted(~0U, 0U, a, b));
OP2("bmsk.wrap.b32", u32, u32, u32, inserted(~0U, 0U, a % 32, b % 32));
OP2("szext.clamp.s32", s32, s32, u32, extracted(a, 0, b));
OP2("szext.wrap.u32", u32, u32, u32, extracted(a, 0, b % 32));
PRMT("", c >> 4 * i & 15);
PRMT(".f4e", c % 4 + i);
PRMT(".b4e", (c % 4 - i) % 8);
PRMT(".rc8", c % 4 + 0 * i);
PRMT(".ecl", std::max(c % 4, i));
PRMT(".ecr", std::min(c % 4, i));
PRMT(".rc16", c % 2 * 2 + i % 2);
TEXT2("mov.b32 %0, {%1, %2};", u32, u16, u16, u32(b) << 16 | a);
TEXT1("{ .reg .b16 h<4>; mov.b64 {h0, h1, h2, h3}, %1; mov.b64 %0, {h3, h2, h1, 7}; }", u64, u64,
      a >> 48 | (a >> 32 & 0xffff) << 16 | (a >> 16 & 0xffff) << 32 | 7ULL << 48);
TEXT1("mov.b64 {_, %0}, %1;", u32, f64, to_bits(a) >> 32);
TEXT1("add.u32 %0, %1, -(010 + 0b11 * 0x10U << 1);", u32, u32, a - 112);

GROUP(PtxChoices);
TEXT2(PREDICATES("setp.lt.s32 p|q, %1, %2"), u32, s32, s32, a < b ? 1 : 2);
TEXT2(PREDICATES("setp.hs.u64 p, %1, %2"), u32, u64, u64, a >= b);
TEXT2(PREDICATES("setp.ne.b16 q, %1, 1; setp.gt.xor.s16 p|q, %1, %2, !q"), u32, s16, s16,
      (a > b) != (a == 1) ? 1 : 2);
TEXT2(PREDICATES("setp.le.u32 p, %1, %2; not.pred q, p; or.pred p, p, q"), u32, u32, u32,
      a <= b ? 1 : 3);
OP2("set.ge.u32.s32", u32, s32, s32, a >= b ? ~0U : 0);
OP2("set.lo.f32.u32", f32, u32, u32, a < b);
OP3("slct.u64.s32", u64, u64, u64, s32, c >= 0 ? a : b);

GROUP(PtxVideo);
OP2("vadd.s32.u32.s32.sat", s32, u32, s32, clamp_to<s32>(s64(a) + b));
OP3("vabsdiff.u32.s32.s32.add", u32, s32, s32, u32, u32(distance(a, b) + c));
OP3("vmin.s32.s32.s32.max", s32, s32, s32, s32, std::max(std::min(a, b), c));
OP3("vmax.u32.u32.u32.min", u32, u32, u32, u32, std::min(std::max(a, b), c));
TEXT2("vsub.s32.s32.u32 %0, %1.b2, %2.h1;", s32, u32, u32, field<s8>(a, 2) - field<u16>(b, 1));
TEXT3("vadd.u32.u32.u32 %0.b1, %1, %2, %3;", u32, u32, u32, u32, inserted(a + b, c, 8, 8));
OP3("vshl.u32.u32.u32.clamp.add", u32, u32, u32, u32, (b < 32 ? a << b : 0) + c);
OP3("vshr.s32.s32.u32.wrap.add", u32, s32, u32, u32, (a >> b % 32) + c);
OP3("vset.s32.u32.lt.add", u32, s32, u32, u32, (s64(a) < b) + c);
TEXT3("vmad.u32.u32.u32 %0, %1.h0, %2.b3, %3;", u32, u32, u32, u32, u16(a) * (b >> 24) + c);
TEXT2("vmad.s32.s32.s32.po.sat.shr7 %0, %1, %2.h0, %1;", s32, s32, s32,
      clamp_to<s32>((s64(a) * s16(b) + a + 1) >> 7));
#define SIMD(name, T, result) TEXT2(name " %0, %1, %2, %1;", u32, u32, u32, FIELDS(T, result))
SIMD("vadd4.u32.u32.u32.sat", u8, clamp_to<u8>(x + y));
SIMD("vsub2.s32.s32.s32.sat", s16, clamp_to<s16>(x - y));
SIMD("vavrg4.s32.s32.s32", s8, (x + y + (x + y < 0 ? -1 : 1)) / 2);
SIMD("vmin2.u32.u32.u32", u16, std::min(x, y));
SIMD("vmax4.s32.s32.s32", s8, std::max(x, y));
SIMD("vset4.u32.u32.ge", u8, x >= y);
OP3("vabsdiff4.u32.u32.u32.add", u32, u32, u32, u32,
    dot<u8, u8>(FIELDS(u8, distance(x, y)), 0x01010101, c));
TEXT3("vadd2.u32.u32.u32 %0.h1, %1.h20, %2.h13, %3;", u32, u32, u32, u32,
      inserted(b + (a >> 16), c, 16, 16));

}  // namespace
