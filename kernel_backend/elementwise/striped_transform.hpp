// A transform of any iterators, as a pass (pass.hpp) in which neighbouring lanes have neighbouring
// items. A thread reads all its items before it writes the first, so that its loads overlap.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "hipcub_core/platform/lost_moves.hpp"
#include "hipcub_core/problem/transform.hpp"
#include "kernel_backend/elementwise/pass.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/tuning/elementwise.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::elementwise {

// `At` is the problem's TransformAt. Each level of a recursion holds one of the thread's items, so
// no item or result needs a default constructor.
template <class At, int Items, bool MayCopy>
struct StripedTransform {
  static constexpr int kItems = Items;

  At at;

  template <int N>
  HIPCUB_DEVICE void run(const Piece& piece, int64_t index) {
    if (piece.holds<N>(index)) read<N>(index - Wave::lane() * (N - 1), Inputs{});
  }

 private:
  using Inputs = std::make_index_sequence<tuples::tuple_size<decltype(At::inputs)>::value>;

  // Takes `Left` items, a wave apart, from `index` on.
  template <int Left, size_t... Which>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void read([[maybe_unused]] int64_t index,
                                             std::index_sequence<Which...> /*which*/) {
    if constexpr (Left > 0) hold<Left>(index, unwrap_proxy(get<Which>(at.inputs)[index])...);
  }

  template <int Left, class... References>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void hold(int64_t index, References&&... items) {
    if constexpr (MayCopy) {
      hold_copies<Left, References...>(index, static_cast<References&&>(items)...);
    } else {
      compute<Left>(index, static_cast<References&&>(items)...);
    }
  }

  template <int Left, class... References>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void hold_copies(int64_t index,
                                                    std::decay_t<References>... copies) {
    (detail::pin_fields(copies), ...);
    compute<Left>(index, static_cast<References&&>(copies)...);
  }

  template <int Left, class... References>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void compute(int64_t index, References&&... items) {
    if constexpr (std::is_same_v<decltype(At::predicate), AnyItems>) {
      // An item may be a tuple of references, which only the operator loads.
      auto result = at.op(static_cast<References&&>(items)...);
      if constexpr (std::is_trivially_copyable_v<decltype(result)>) detail::pin_fields(result);
      read<Left - 1>(index + Wave::kLanes, Inputs{});
      at.store(index, static_cast<decltype(result)&&>(result));
    } else {
      read<Left - 1>(index + Wave::kLanes, Inputs{});
      at.write(index, static_cast<References&&>(items)...);
    }
  }
};

}  // namespace detail::elementwise

namespace detail::kernel {

struct StripedTransform : TakesEveryCall {
  static constexpr const char* kName = "striped pass";

  template <class Problem>
  static constexpr bool kTakes = !Problem::kMayCopy || Problem::InputItems::kAreCopyable;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    using Work =
        elementwise::StripedTransform<typename Problem::At,
                                      tuning::StripedTransform::items_per_thread<Problem>(),
                                      Problem::kMayCopy>;
    const Work work{{problem.inputs, problem.output, problem.op, problem.predicate}};
    return elementwise::run_pass(work, {array_to_align(problem.output), problem.count},
                                 problem.stream);
  }

 private:
  // Any other output is taken to start at an aligned address.
  template <class Output>
  HIPCUB_HOST_DEVICE static auto* array_to_align([[maybe_unused]] const Output& output) {
    if constexpr (is_vector_array_v<unwrapped_t<Output>>) {
      return detail::pointer_if_contiguous(output);
    } else {
      return static_cast<const char*>(nullptr);
    }
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
