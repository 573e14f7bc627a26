// A vector ALU operation, made from a lambda that says what happens in one lane.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "decode/operand.hpp"
#include "machine/lanes.hpp"

namespace hipemu {

/// The result of an operation that also writes a lane mask.
template <class T>
struct WithCarry {
  T value;
  bool carry;
};

/// A result takes up to two rows, and its carry the one after those.
constexpr unsigned kCarryRow = 2;

/// Computes every lane, active or not. An operation must therefore accept any bits as input. The
/// result may overlap the sources.
using LaneLoop = void (*)(Row* result, const Row* a, const Row* b, const Row* c, unsigned lanes);

struct VectorOperation {
  LaneLoop loop = nullptr;
  LaneLoop saturating_loop = nullptr;  ///< What an integer operation does under `clamp`.
  ValueType result;
  ValueType sources[3];
  unsigned source_count = 0;
  bool has_carry = false;
  bool accumulates = false;       ///< The destination is also the last source.
  bool keeps_other_half = false;  ///< A 16-bit result leaves the rest of its register alone.
  bool writes_exec = false;       ///< A comparison's result also goes to EXEC.
  bool sees_denormals = false;    ///< Even where MODE has them flushed.
};

namespace detail {

template <class T>
struct ResultTraits {
  using Value = T;
  static void write(Row* rows, std::size_t lane, T value) { write_lane(rows, lane, value); }
};

template <class T>
struct ResultTraits<WithCarry<T>> {
  using Value = T;
  static void write(Row* rows, std::size_t lane, WithCarry<T> result) {
    write_lane(rows, lane, result.value);
    write_lane(rows + kCarryRow, lane, result.carry);
  }
};

template <class Function, class Result, class... Sources, std::size_t... Index>
VectorOperation describe(Function function, Result (*)(Sources...), std::index_sequence<Index...>) {
  using Value = typename ResultTraits<Result>::Value;
  // C++17 cannot make a lambda from its type, so the loop needs an object to call.
  static const Function stored = function;
  const LaneLoop loop = [](Row* result, const Row* a, const Row* b, const Row* c, unsigned lanes) {
    const Row* const sources[] = {a, b, c};
    for_independent_lanes(lanes, [&](std::size_t lane) {
      ResultTraits<Result>::write(result, lane,
                                  stored(read_lane<Sources>(sources[Index], lane)...));
    });
  };
  constexpr bool kHasCarry = !std::is_same_v<Value, Result>;
  return {loop, nullptr, kTypeOf<Value>, {kTypeOf<Sources>...}, sizeof...(Sources), kHasCarry};
}

template <class Result, class... Sources>
std::index_sequence_for<Sources...> source_indices(Result (*)(Sources...));

}  // namespace detail

/// The parameter and return types of `function`, a lambda without captures, are the types of the
/// operands. A `bool` is a lane's bit of a lane mask.
template <class Function>
VectorOperation make_operation(Function function) {
  return detail::describe(function, +function, decltype(detail::source_indices(+function)){});
}

/// Operations by mnemonic.
class VectorOperations {
 public:
  VectorOperation& add_operation(std::string_view name, const VectorOperation& operation);

  template <class Function>
  VectorOperation& add(std::string_view name, Function function) {
    return add_operation(name, make_operation(function));
  }

  /// Adds an integer operation of type T from `exact`, which returns the unbounded result as an
  /// i64. That wraps around, or saturates under `clamp`.
  template <class T, class Function>
  VectorOperation& add_clampable(std::string_view name, Function exact) {
    return add_clampable<T>(name, exact, +exact);
  }

  /// Adds a copy of the operation `existing`.
  VectorOperation& add_variant(std::string_view name, std::string_view existing);

  const VectorOperation& at(std::string_view name) const;
  const std::map<std::string, VectorOperation>& all() const { return operations_; }

 private:
  template <class T, class Function, class... Sources>
  VectorOperation& add_clampable(std::string_view name, Function exact, i64 (*)(Sources...)) {
    static const Function stored = exact;
    VectorOperation& operation =
        add(name, [](Sources... sources) { return static_cast<T>(stored(sources...)); });
    operation.saturating_loop =
        make_operation([](Sources... sources) { return saturate<T>(stored(sources...)); }).loop;
    return operation;
  }

  std::map<std::string, VectorOperation> operations_;
};

}  // namespace hipemu
