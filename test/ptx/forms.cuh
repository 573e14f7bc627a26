// Checks one PTX instruction with the conformance harness. The operands are named a, b, c and d:
//
//   OP2("mul.wide.u32", u64, u32, u32, u64(a) * b);
//   TEXT1("{ .reg .pred p; setp.eq.u32 p, %1, 0; selp.u32 %0, 1, 0, p; }", u32, u32, a == 0);
#pragma once

#include "test/conformance/harness.cuh"

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using s8 = signed char;
using s16 = short;
using s32 = int;
using s64 = long long;
using f32 = float;
using f64 = double;

template <int FractionBits, int Lanes>
struct SmallFloat {
  std::conditional_t<Lanes == 1, u16, u32> bits;
};
using f16 = SmallFloat<10, 1>;
using f16x2 = SmallFloat<10, 2>;
using bf16 = SmallFloat<7, 1>;
using bf16x2 = SmallFloat<7, 2>;

namespace conformance {
template <int FractionBits, int Lanes>
inline constexpr Format kFormat<SmallFloat<FractionBits, Lanes>> = {16, FractionBits, true, Lanes};
}

// What an asm statement takes for a T.
template <class T>
using Register =
    std::conditional_t<(sizeof(T) <= 2), u16, std::conditional_t<std::is_class_v<T>, u32, T>>;

template <class To, class From>
__host__ __device__ __forceinline__ To recast(From value) {
  return conformance::from_bits<To>(conformance::to_bits(value));
}

#define LETTER_u8 "h"
#define LETTER_s8 "h"
#define LETTER_u16 "h"
#define LETTER_s16 "h"
#define LETTER_f16 "h"
#define LETTER_bf16 "h"
#define LETTER_u32 "r"
#define LETTER_s32 "r"
#define LETTER_f16x2 "r"
#define LETTER_bf16x2 "r"
#define LETTER_u64 "l"
#define LETTER_s64 "l"
#define LETTER_f32 "f"
#define LETTER_f64 "d"

// NOLINTBEGIN(bugprone-macro-parentheses)
#define IN(T, name) LETTER_##T(recast<Register<T>>(name))
#define RUN(text, R, ...)                          \
  ({                                               \
    Register<R> out;                               \
    asm(text : "=" LETTER_##R(out) : __VA_ARGS__); \
    recast<R>(out);                                \
  })
#define TEXT1(text, R, A, ...) ON_DEVICE(R, (A a), RUN(text, R, IN(A, a)), __VA_ARGS__)
#define TEXT2(text, R, A, B, ...) \
  ON_DEVICE(R, (A a, B b), RUN(text, R, IN(A, a), IN(B, b)), __VA_ARGS__)
#define TEXT3(text, R, A, B, C, ...) \
  ON_DEVICE(R, (A a, B b, C c), RUN(text, R, IN(A, a), IN(B, b), IN(C, c)), __VA_ARGS__)
#define TEXT4(text, R, A, B, C, D, ...)                                                    \
  ON_DEVICE(R, (A a, B b, C c, D d), RUN(text, R, IN(A, a), IN(B, b), IN(C, c), IN(D, d)), \
            __VA_ARGS__)
#define OP1(name, ...) TEXT1(name " %0, %1;", __VA_ARGS__)
#define OP2(name, ...) TEXT2(name " %0, %1, %2;", __VA_ARGS__)
#define OP3(name, ...) TEXT3(name " %0, %1, %2, %3;", __VA_ARGS__)
#define OP4(name, ...) TEXT4(name " %0, %1, %2, %3, %4;", __VA_ARGS__)
// For an instruction whose operands all have the type of its result.
#define SAME1(name, T, ...) OP1(name "." #T, T, T, __VA_ARGS__)
#define SAME2(name, T, ...) OP2(name "." #T, T, T, T, __VA_ARGS__)
#define SAME3(name, T, ...) OP3(name "." #T, T, T, T, T, __VA_ARGS__)
// Gives the predicates p and q of these instructions in bits 0 and 1.
#define PREDICATES(text)                                       \
  "{ .reg .pred p, q; .reg .u32 t; setp.ne.u32 q, 0, 0; " text \
  "; selp.u32 t, 2, 0, q;"                                     \
  " @p add.u32 t, t, 1; mov.u32 %0, t; }"
// NOLINTEND(bugprone-macro-parentheses)
