// Vector comparisons, which write a lane mask.
#include "isa/families.hpp"
#include "isa/float_math.hpp"
#include "isa/vector_operation.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

[[gnu::noinline]] void add_both_forms(VectorOperations& operations, const char* relation,
                                      const VectorOperation& operation) {
  const ValueType type = operation.sources[0];
  operations.add_operation(typed_name(format("v_cmp_%s", relation), type), operation);
  operations.add_operation(typed_name(format("v_cmpx_%s", relation), type), operation).writes_exec =
      true;
}

/// The bit of v_cmp_class's mask that stands for `value`: signalling NaN, quiet NaN, and then from
/// negative infinity up through normal, subnormal and zero to positive infinity.
template <class T>
u32 class_of(T value) {
  constexpr unsigned kFractionBits = sizeof(T) == 2 ? 10 : (sizeof(T) == 4 ? 23 : 52);
  constexpr u64 kSmallestNormal = u64{1} << kFractionBits;
  constexpr u64 kMagnitudeBits = low_bits(kBits<T> - 1);
  constexpr u64 kInfinity = kMagnitudeBits & ~(kSmallestNormal - 1);
  const u64 magnitude = to_bits(value) & kMagnitudeBits;
  if (magnitude > kInfinity) return has_bit(magnitude, kFractionBits - 1) ? 1 : 0;
  const u32 rank =
      u32{magnitude != 0} + u32{magnitude >= kSmallestNormal} + u32{magnitude == kInfinity};
  return magnitude == to_bits(value) ? 6 + rank : 5 - rank;
}

template <class T>
void add_comparisons(VectorOperations& operations) {
  const auto add = [&operations](const char* relation, auto function) {
    add_both_forms(operations, relation, make_operation(function));
  };
  constexpr bool kIsInteger = std::is_integral_v<T>;
  add("f", [](T, T) { return false; });
  add(kIsInteger ? "t" : "tru", [](T, T) { return true; });
  add("eq", [](T a, T b) { return a == b; });
  add(kIsInteger ? "ne" : "neq", [](T a, T b) { return a != b; });
  add("lt", [](T a, T b) { return a < b; });
  add("le", [](T a, T b) { return a <= b; });
  add("gt", [](T a, T b) { return a > b; });
  add("ge", [](T a, T b) { return a >= b; });
  if constexpr (!kIsInteger) {
    add("lg", [](T a, T b) { return a < b || a > b; });
    add("nlg", [](T a, T b) { return !(a < b || a > b); });
    add("nlt", [](T a, T b) { return !(a < b); });
    add("nle", [](T a, T b) { return !(a <= b); });
    add("ngt", [](T a, T b) { return !(a > b); });
    add("nge", [](T a, T b) { return !(a >= b); });
    add("o", [](T a, T b) { return !is_nan(a) && !is_nan(b); });
    add("u", [](T a, T b) { return is_nan(a) || is_nan(b); });
    VectorOperation classify =
        make_operation([](T a, u32 classes) { return has_bit(classes, class_of(a)); });
    classify.sees_denormals = true;
    add_both_forms(operations, "class", classify);
  }
}

}  // namespace

void add_vector_compare(VectorOperations& operations) {
  add_comparisons<i16>(operations);
  add_comparisons<u16>(operations);
  add_comparisons<i32>(operations);
  add_comparisons<u32>(operations);
  add_comparisons<i64>(operations);
  add_comparisons<u64>(operations);
  add_comparisons<f16>(operations);
  add_comparisons<float>(operations);
  add_comparisons<double>(operations);
}

}  // namespace hipemu
