// Vector floating-point arithmetic. Approximate instructions are as exact as the host's libm,
// unless HIPEMU_APPROXIMATE is set.
#include <cmath>

#include "isa/families.hpp"
#include "isa/float_math.hpp"
#include "isa/vector_operation.hpp"
#include "support/settings.hpp"

namespace hipemu {
namespace {

template <class T>
T fused_multiply_add(T a, T b, T c) {
  using Wide = std::conditional_t<std::is_same_v<T, float>, float, double>;
  return static_cast<T>(std::fma(Wide{a}, Wide{b}, Wide{c}));
}

/// Adds an operation that is computed in double, which holds every T, and then rounded.
template <class T, class Function>
void add_in_double(VectorOperations& operations, const char* stem, Function function) {
  static const Function stored = function;
  operations.add(typed_name<T>(stem), [](T a) { return static_cast<T>(stored(a)); });
}

/// A result as far from `exact` as AMD's manuals allow, in a way that `noise` decides: either
/// neighbour for a float, without denormals, and 2^29 ulps for a double.
template <class T>
T roughen(double exact, u64 noise) {
  noise = (noise ^ settings().seed) * 0x9e3779b97f4a7c15;
  if constexpr (std::is_same_v<T, double>) {
    return std::isnormal(exact) ? from_bits<double>(to_bits(exact) ^ noise >> 35) : exact;
  } else {
    const auto nearest = static_cast<float>(exact);
    if (nearest == exact || !std::isnormal(nearest) || noise >> 63 == 0) return flushed(nearest);
    return flushed(std::nextafter(nearest, exact < nearest ? -INFINITY : INFINITY));
  }
}

template <class T, class Function>
void add_approximate(VectorOperations& operations, const char* stem, Function function) {
  if constexpr (sizeof(T) > 2) {
    if (settings().approximates) {
      static const Function stored = function;
      operations.add(typed_name<T>(stem), [](T a) {
        return roughen<T>(stored(sizeof(T) == 4 ? flushed(a) : a), to_bits(a));
      });
      return;
    }
  }
  if constexpr (sizeof(T) == 4) {  // These have no denormals, whatever the wave's mode.
    static const Function stored = function;
    operations.add(typed_name<T>(stem), [](T a) { return flushed(T(stored(flushed(a)))); });
  } else {
    add_in_double<T>(operations, stem, function);
  }
}

/// Stays below 1 even where a - floor(a) rounds up to it.
template <class T>
T fraction(T a) {
  const auto result = static_cast<T>(a - std::floor(double{a}));
  return result == 1 ? from_bits<T>(to_bits(result) - 1) : result;
}

int binary_exponent(double a) {
  int exponent = 0;
  if (std::isfinite(a)) std::frexp(a, &exponent);
  return exponent;
}

template <class T>
void add_arithmetic(VectorOperations& operations) {
  operations.add(typed_name<T>("v_add"), [](T a, T b) -> T { return a + b; });
  operations.add(typed_name<T>("v_mul"), [](T a, T b) -> T { return a * b; });
  operations.add(typed_name<T>("v_min"), [](T a, T b) { return minimum_number(a, b); });
  operations.add(typed_name<T>("v_max"), [](T a, T b) { return maximum_number(a, b); });
  const auto fma = [](T a, T b, T c) { return fused_multiply_add(a, b, c); };
  operations.add(typed_name<T>("v_fma"), fma).keeps_other_half = sizeof(T) == 2;
  operations.add(typed_name<T>("v_fmac"), fma).accumulates = true;

  add_in_double<T>(operations, "v_floor", [](double a) { return std::floor(a); });
  add_in_double<T>(operations, "v_ceil", [](double a) { return std::ceil(a); });
  add_in_double<T>(operations, "v_trunc", [](double a) { return std::trunc(a); });
  add_in_double<T>(operations, "v_rndne", [](double a) { return std::nearbyint(a); });
  add_approximate<T>(operations, "v_rcp", [](double a) { return 1 / a; });
  add_approximate<T>(operations, "v_sqrt", [](double a) { return std::sqrt(a); });
  add_approximate<T>(operations, "v_rsq", [](double a) { return 1 / std::sqrt(a); });
  operations.add(typed_name<T>("v_fract"), [](T a) { return fraction(a); });

  using Exponent = std::conditional_t<sizeof(T) == 2, i16, i32>;
  operations.add(typed_name<T>("v_ldexp"),
                 [](T a, Exponent b) { return static_cast<T>(std::ldexp(double{a}, b)); });
  operations.add(typed_name<T>(typed_name<Exponent>("v_frexp_exp")),
                 [](T a) -> Exponent { return binary_exponent(a); });
  add_in_double<T>(operations, "v_frexp_mant",
                   [](double a) { return std::ldexp(a, -binary_exponent(a)); });
}

// The hardware divides by scaling, refining a reciprocal and fixing up special cases. The last
// step sees both operands, so it can do the whole division, and the others need not scale.
template <class T>
void add_division(VectorOperations& operations) {
  const auto divide = [](T, T denominator, T numerator) -> T { return numerator / denominator; };
  operations.add(typed_name<T>("v_div_fixup"), divide).keeps_other_half = sizeof(T) == 2;
  if constexpr (sizeof(T) > 2) {
    operations.add(typed_name<T>("v_div_scale"), [](T a, T, T) { return WithCarry<T>{a, false}; });
    operations.add_variant(typed_name<T>("v_div_fmas"), typed_name<T>("v_fma"));
  }
}

/// The angle in radians of a number of turns, reduced so that large arguments stay exact.
double radians(double turns) { return 2 * M_PI * std::remainder(turns, 1); }

/// What f16 and float have, but not double.
template <class T>
void add_short_float_operations(VectorOperations& operations) {
  operations.add(typed_name<T>("v_sub"), [](T a, T b) -> T { return a - b; });
  operations.add(typed_name<T>("v_subrev"), [](T a, T b) -> T { return b - a; });
  add_approximate<T>(operations, "v_exp", [](double a) { return std::exp2(a); });
  add_approximate<T>(operations, "v_log", [](double a) { return std::log2(a); });
  add_in_double<T>(operations, "v_sin", [](double a) { return std::sin(radians(a)); });
  add_in_double<T>(operations, "v_cos", [](double a) { return std::cos(radians(a)); });

  const auto least = [](T a, T b, T c) { return minimum_number(minimum_number(a, b), c); };
  const auto greatest = [](T a, T b, T c) { return maximum_number(maximum_number(a, b), c); };
  const auto median = [](T a, T b, T c) {
    const T low = minimum_number(a, b);
    if (is_nan(a) || is_nan(b) || is_nan(c)) return minimum_number(low, c);
    return maximum_number(low, minimum_number(maximum_number(a, b), c));
  };
  operations.add(typed_name<T>("v_min3"), least).keeps_other_half = sizeof(T) == 2;
  operations.add(typed_name<T>("v_max3"), greatest).keeps_other_half = sizeof(T) == 2;
  operations.add(typed_name<T>("v_med3"), median).keeps_other_half = sizeof(T) == 2;
  operations.add(typed_name<T>("v_minmax"),
                 [](T a, T b, T c) { return maximum_number(minimum_number(a, b), c); });
  operations.add(typed_name<T>("v_maxmin"),
                 [](T a, T b, T c) { return minimum_number(maximum_number(a, b), c); });

  // The literal of the "ak" and "mk" forms is printed where it belongs.
  operations.add_variant(typed_name<T>("v_fmaak"), typed_name<T>("v_fma"));
  operations.add_variant(typed_name<T>("v_fmamk"), typed_name<T>("v_fma"));
}

/// 53 bits of 2/pi, scaled, from where they matter for reducing `angle`; `segment` moves further.
double two_over_pi_segment(double angle, u32 segment) {
  // The first 1,201 bits after the binary point.
  static constexpr u64 kTwoOverPi[] = {
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
      0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
      0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
      0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
      0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b0000};
  const auto word = [](u64 index) { return index < std::size(kTwoOverPi) ? kTwoOverPi[index] : 0; };
  const int exponent = static_cast<int>(bit_field(to_bits(angle), 52, 11));
  const int skipped = 53 * static_cast<int>(segment & 31) + (exponent > 1077 ? exponent - 1077 : 0);
  const u64 bits = __builtin_elementwise_fshl(word(skipped / 64), word(skipped / 64 + 1),
                                              static_cast<u64>(skipped));
  return std::ldexp(static_cast<double>(bits >> 11), (exponent >= 1968 ? 128 : 0) - 53 - skipped);
}

void add_single_type_operations(VectorOperations& operations) {
  operations.add_variant("v_rcp_iflag_f32", "v_rcp_f32");
  operations.add_variant("v_exp_legacy_f32", "v_exp_f32");
  operations.add_variant("v_log_legacy_f32", "v_log_f32");
  operations.add("v_mul_legacy_f32", [](float a, float b) { return a == 0 || b == 0 ? 0 : a * b; });
  operations.add("v_fma_legacy_f32", [](float a, float b, float c) {
    return a == 0 || b == 0 ? c : std::fma(a, b, c);
  });
  operations.add_variant("v_fmac_legacy_f32", "v_fma_legacy_f32").accumulates = true;
  operations.add("v_trig_preop_f64", [](double a, u32 b) { return two_over_pi_segment(a, b); });

  operations.add("v_mad_legacy_f16",
                 [](f16 a, f16 b, f16 c) -> f16 { return static_cast<f16>(a * b) + c; });
  operations.add_variant("v_madak_f16", "v_mad_legacy_f16");
  operations.add_variant("v_madmk_f16", "v_mad_legacy_f16");
  operations.add_variant("v_mac_f16", "v_mad_legacy_f16").accumulates = true;
  operations.add_variant("v_mad_f16", "v_mad_legacy_f16").keeps_other_half = true;
  operations.add_variant("v_fma_legacy_f16", "v_fma_f16").keeps_other_half = false;
  operations.add_variant("v_div_fixup_legacy_f16", "v_div_fixup_f16").keeps_other_half = false;
}

}  // namespace

void add_vector_float(VectorOperations& operations) {
  add_arithmetic<f16>(operations);
  add_arithmetic<float>(operations);
  add_arithmetic<double>(operations);
  add_division<f16>(operations);
  add_division<float>(operations);
  add_division<double>(operations);
  add_short_float_operations<f16>(operations);
  add_short_float_operations<float>(operations);
  add_single_type_operations(operations);
}

}  // namespace hipemu
