// Checks an expression against a reference on the host, for edge values and seeded ordinary ones:
//
//   GROUP(Roots);
//   ON_DEVICE(float, (float a), cbrtf(a), within(1, cbrtl(a)));
//   ON_BOTH(unsigned, (int a, unsigned b), min(a, b), unsigned(a) < b ? a : b);
//
// The first argument is the type that the expression must have. On the device it gets its operands
// both from memory and as constants, which the compiler folds by rules of its own. Each group is
// one test, which reports the mismatches of all its checks. A suite needs no GoogleTest itself.
#pragma once

#include <initializer_list>
#include <utility>

#include "test/conformance/formats.cuh"

namespace conformance {

#ifdef CONFORMANCE_FAST_MATH
constexpr bool kFastMath = true;
#else
constexpr bool kFastMath = false;
#endif

// What one lane of a result may be. Any NaN stands for every NaN, and zeros differ by their sign.
struct Allowed {
  Real value = 0;
  Real alternative = 0;
  double ulps = 0;    // From the correctly rounded value, as in CUDA's tables.
  Real distance = 0;  // An absolute error that is allowed too.
  bool is_open = false;
};

// What a reference returns. A plain number stands for its nearest value of the result's type.
struct Expected {
  Expected(Allowed low, Allowed high) : lanes{low, high} {}
  Expected(Real value);
  template <class T, class = std::enable_if_t<std::is_class_v<T>>>
  Expected(T value)
      : Expected(Expected(value_of(value)).lanes[0],
                 Expected(value_of(value, kFormat<T>.lanes - 1)).lanes[0]) {}

  Allowed lanes[2];
};

Expected exactly(Real value);
// An infinity, a NaN and, unless a distance is given, a zero must still be met exactly.
Expected within(double ulps, Real value, Real distance = 0);
Expected either(Real value, Real alternative);
// For operands whose result CUDA does not define.
Expected unspecified();
Expected pair_of(const Expected& low, const Expected& high);

// A number that no check expects, in any format.
constexpr Bits kDisagreement = 0x4bad4bad4bad4bad;

// The one result of several calls, which must have the same type.
template <class T, class... Others>
__host__ __device__ __forceinline__ T same_result(T first, Others... others) {
  static_assert((std::is_same_v<T, Others> && ...));
  // NOLINTNEXTLINE(misc-redundant-expression)
  const bool agree =
      ((to_bits(first) == to_bits(others) || (first != first && others != others)) && ...);
  return agree ? first : from_bits<T>(kDisagreement);
}

// The base of every check, whose expression may use `agreed`.
struct Spellings {
  // The result of several spellings of a call. nvcc folds each in a way of its own, so constants
  // take turns among them.
  template <class T, class... Others>
  __host__ __device__ __forceinline__ T agreed(T first, Others... others) const {
    const T all[] = {first, others...};
    return constant_row < 0 ? same_result(first, others...)
                            : all[constant_row % (1 + sizeof...(others))];
  }

  int constant_row = -1;
};

// Hides a constant from the compiler.
template <class T>
__host__ __device__ __forceinline__ T opaque(T value) {
  const volatile T hidden = value;
  return hidden;
}

constexpr int kBlockThreads = 128;
constexpr int kMostRowsAtOnce = 4096;
constexpr int kMostOperands = 6;
struct Row {
  Bits operands[kMostOperands];
};

// The first rows of every check are also compiled in as constants.
constexpr int kConstantRows = 14;

// (1 + quarters / 4) * 2^exponent, or the largest finite value if that is less.
constexpr Bits float_bits(Format format, int exponent, Bits quarters = 0) {
  if (exponent > format.bias()) return format.infinity() - 1;
  return (Bits(exponent + format.bias()) << 2 | quarters) << (format.fraction_bits - 2);
}

constexpr Bits constant_lane(Format f, int index) {
  const Bits sign = f.sign();
  if (!f.is_float()) {
    const Bits values[kConstantRows] = {
        0,  1,  ~Bits{0}, sign,     sign - 1,  2,          sign + 1,
        31, 32, 64,       ~Bits{4}, 0x1000001, 0x80ff7f01, 0x89abcdef76543211};
    return values[index] & f.mask();
  }
  const Bits values[kConstantRows] = {0,
                                      sign,
                                      f.infinity() | Bits{1} << (f.fraction_bits - 1),
                                      f.infinity(),
                                      f.infinity() | sign,
                                      f.infinity() - 1,
                                      1,
                                      float_bits(f, 0),
                                      float_bits(f, 1, 1),
                                      float_bits(f, -1) | sign,
                                      float_bits(f, 1, 3) | sign,
                                      float_bits(f, 31),
                                      float_bits(f, 64),
                                      float_bits(f, 40, 2) | sign};
  return values[index];
}

// Each operand and lane walks the constants in an order of its own.
constexpr Bits constant(Format format, int row, int operand) {
  constexpr int kStrides[kMostOperands] = {1, 13, 3, 5, 9, 11};
  Bits bits = 0;
  for (int lane = 0; lane < format.lanes; ++lane) {
    const int index = (row * kStrides[operand] + operand + 5 * lane) % kConstantRows;
    bits |= constant_lane(format, index) << (lane * format.width);
  }
  return bits;
}

template <class T, int RowIndex, int Operand>
constexpr Bits kConstant = constant(kFormat<T>, RowIndex, Operand);

using Kernel = void (*)(const Row* rows, int count, Bits* results, Bits* folded);
using HostCall = Bits (*)(const Row& row);
using Reference = Expected (*)(const Row& row);

bool begin_group(const char* name, bool is_fast_math);
// `kernel` or `on_host` may be null.
bool add_check(const char* text, Format result, std::initializer_list<Format> operands,
               Reference reference, Kernel kernel, HostCall on_host);

// The operands of a check, whose types are T. Indices counts them.
template <class Indices, class... T>
struct Operands;

template <size_t... I, class... T>
struct Operands<std::index_sequence<I...>, T...> {
  template <class Check>
  static Expected reference(const Row& row) {
    return Check::reference(from_bits<T>(row.operands[I])...);
  }

  template <class Check>
  static Bits on_host(const Row& row) {
    return Check{}.call(from_bits<T>(row.operands[I])...);
  }

  template <class Check>
  static __device__ __forceinline__ Bits on_device(const Row& row, int constant_row = -1) {
    return Check{{constant_row}}.call(from_bits<T>(row.operands[I])...);
  }

  template <int R>
  static __device__ __forceinline__ Row constants() {
    return {{kConstant<T, R, I>...}};
  }

  template <class Check, int... R>
  static __device__ __forceinline__ void fold(Bits* folded,
                                              std::integer_sequence<int, R...> /*rows*/) {
    ((folded[R] = on_device<Check>(constants<R>(), R)), ...);
  }

  static bool add(const char* text, Format result, Reference expected, Kernel kernel,
                  HostCall call) {
    return add_check(text, result, {kFormat<T>...}, expected, kernel, call);
  }
};

template <class... T>
Operands<std::index_sequence_for<T...>, T...> operands_of(Expected (*reference)(T...));

template <class Check, class Operands>
__global__ void evaluate(const Row* rows, int count, Bits* results, Bits* folded) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) results[i] = Operands::template on_device<Check>(rows[i]);
  if (i == 0) {
    Operands::template fold<Check>(folded, std::make_integer_sequence<int, kConstantRows>());
  }
}

template <class Check, bool OnHost, bool OnDevice>
bool add(const char* text, Format result) {
  using Its = decltype(operands_of(Check::reference));
  Kernel kernel = nullptr;
  HostCall on_host = nullptr;
  if constexpr (OnDevice) kernel = evaluate<Check, Its>;
  if constexpr (OnHost) on_host = Its::template on_host<Check>;
  return Its::add(text, result, Its::template reference<Check>, kernel, on_host);
}

}  // namespace conformance

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CONFORMANCE_CHECK_AS(id, space, on_host, on_device, Result, operands, expression, ...) \
  struct Check##id : conformance::Spellings {                                                  \
    space __forceinline__ conformance::Bits call operands const {                              \
      auto result = expression;                                                                \
      static_assert(std::is_same_v<decltype(result), Result>, #expression " is no " #Result);  \
      return conformance::to_bits(result);                                                     \
    }                                                                                          \
    static conformance::Expected reference operands { return __VA_ARGS__; }                    \
  };                                                                                           \
  [[maybe_unused]] const bool added##id = conformance::add<Check##id, on_host, on_device>(     \
      #expression " of " #operands, conformance::kFormat<Result>)
// NOLINTEND(bugprone-macro-parentheses)
#define CONFORMANCE_CHECK(id, ...) CONFORMANCE_CHECK_AS(id, __VA_ARGS__)

// Each takes (Result, (operands), expression, reference), and belongs in an unnamed namespace.
#define ON_DEVICE(...) CONFORMANCE_CHECK(__COUNTER__, __device__, false, true, __VA_ARGS__)
#define ON_HOST(...) CONFORMANCE_CHECK(__COUNTER__, __host__, true, false, __VA_ARGS__)
#define ON_BOTH(...) CONFORMANCE_CHECK(__COUNTER__, __host__ __device__, true, true, __VA_ARGS__)

// The checks that follow, up to the next group, are the test Conformance.name or FastMath.name.
#define GROUP(name) \
  [[maybe_unused]] const bool group##name = conformance::begin_group(#name, conformance::kFastMath)
