// A transform of arrays, as a pass in vectors (pass.hpp). Without inputs it is a fill.
//
// Each thread loads a vector of each input, and stores a vector of each output. With a predicate,
// only the selected items are written:
//   1. Each thread makes a mask of its selected items, and computes their results.
//   2. If every lane of the wave has all of its items selected or few, each lane stores its own.
//   3. Otherwise the lanes exchange their results through shared memory, and neighbouring lanes
//      store neighbouring items. A store then touches few cache sectors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "hipcub_core/platform/lost_moves.hpp"
#include "hipcub_core/problem/transform.hpp"
#include "kernel_backend/elementwise/pass.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/tuning/elementwise.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::elementwise {

// Stores item i of `results` if bit i of `selected` is set. The whole wave calls, with vectors that
// lie side by side.
template <class T, int N>
HIPCUB_DEVICE void store_selected(const ItemVector<T, N>& results, unsigned selected, T* output) {
  const bool is_whole = selected == (1U << N) - 1;
  if (Wave::all(either(is_whole, __popc(selected) <= tuning::Elementwise::kMostStoresByLane))) {
    if (is_whole) {
      results.store(output);
    } else if (selected != 0) {
#pragma unroll
      for (int i = 0; i < N; ++i) {
        if (selected >> i & 1) output[i] = results.items[i];
      }
    }
    return;
  }
  __shared__ Vector16 shared[kThreads];
  T* const staged = reinterpret_cast<T*>(shared + Wave::index() * Wave::kLanes);
  T* const wave_output = output - Wave::lane() * N;
  results.store(staged + Wave::lane() * N);
  Wave::sync();
  elementwise::for_each_selected<N>(selected,
                                    [&](int place) { wave_output[place] = staged[place]; });
  Wave::sync();  // The next output may use the same memory.
}

template <class Iterator, int N>
HIPCUB_DEVICE UnalignedLoad<value_t<Iterator>, N> start_load(Iterator input, int64_t index) {
  UnalignedLoad<value_t<Iterator>, N> load{};
  load.start(detail::pointer_if_contiguous(input) + index);
  return load;
}

template <class Outputs>
using output_tuple_t =
    std::conditional_t<is_vendor_tuple_v<Outputs>, Outputs, tuples::tuple<Outputs>>;

// `At` is the problem's TransformAt.
template <class At, class Inputs = decltype(At::inputs),
          class Outputs = output_tuple_t<decltype(At::output)>>
struct Transform;

template <class At, class... Inputs, class... Outputs>
struct Transform<At, tuples::tuple<Inputs...>, tuples::tuple<Outputs...>> {
  static constexpr int kItems = kItemsPerVector<value_t<Inputs>..., value_t<Outputs>...>;
  static constexpr bool kToTuple = is_vendor_tuple_v<decltype(At::output)>;
  static constexpr bool kHasPredicate = !std::is_same_v<decltype(At::predicate), AnyItems>;

  At at;

  template <size_t Which>
  HIPCUB_HOST_DEVICE auto* output() const {
    if constexpr (kToTuple) {
      return detail::pointer_if_contiguous(get<Which>(at.output));
    } else {
      return detail::pointer_if_contiguous(at.output);
    }
  }

  // Whether the vectors of all outputs start at the same indices.
  template <size_t... Which>
  HIPCUB_HOST_DEVICE bool outputs_align(std::index_sequence<Which...> /*which*/) const {
    const auto skip = [](const auto* items) { return index_in_vector(items) % kItems; };
    return ((skip(output<Which>()) == skip(output<0>())) && ...);
  }

  template <int N>
  HIPCUB_DEVICE void run(const Piece& piece, int64_t index) {
    if (piece.holds<N>(index)) load<N>(index, std::index_sequence_for<Inputs...>{});
  }

  template <int N, size_t... Which>
  HIPCUB_DEVICE void load(int64_t index, std::index_sequence<Which...> /*which*/) {
    finish_loads<N>(index, elementwise::start_load<Inputs, N>(get<Which>(at.inputs), index)...);
  }

  template <int N, class... Loads>
  HIPCUB_DEVICE void finish_loads(int64_t index, const Loads&... loads) {
    compute<N>(index, std::index_sequence_for<Outputs...>{}, loads.get()...);
  }

  template <int N, size_t... Which, class... Vectors>
  HIPCUB_DEVICE void compute(int64_t index, std::index_sequence<Which...> /*which*/,
                             Vectors... vectors) {
    using Result = decltype(at.op(vectors.items[0]...));
    // An assignment operator of the user's must get the item in memory.
    constexpr bool kHoldsResults = ((is_number_v<value_t<Outputs>> ||
                                     std::is_trivially_assignable_v<value_t<Outputs>&, Result>) &&
                                    ...);
    if constexpr (N == 1 || !kHoldsResults) {
#pragma unroll
      for (int i = 0; i < N; ++i) at.write(index + i, vectors.items[i]...);
    } else {
      tuples::tuple<ItemVector<value_t<Outputs>, N>...> results{};
      unsigned selected = 0;
#pragma unroll
      for (int i = 0; i < N; ++i) {
        (detail::pin_fields(vectors.items[i]), ...);
        if (!at.predicate(vectors.items[i]...)) continue;
        selected |= 1U << i;
        if constexpr (kToTuple) {
          auto places = tuples::make_tuple(+get<Which>(results).items...);
          detail::write_each(places, i, at.op(vectors.items[i]...));
        } else {
          get<0>(results).items[i] = at.op(vectors.items[i]...);
          detail::pin_fields(get<0>(results).items[i]);
        }
      }
      if constexpr (kHasPredicate) {
        (elementwise::store_selected(get<Which>(results), selected, output<Which>() + index), ...);
      } else {
        (get<Which>(results).store(output<Which>() + index), ...);
      }
    }
  }
};

}  // namespace detail::elementwise

namespace detail::kernel {

struct Transform : elementwise::Route {
  // A tuple's results are held in registers, which only numbers are sure to allow.
  template <class... Inputs, class Output>
  static constexpr bool takes(tuples::tuple<Inputs...>* /*inputs*/, Output* /*output*/) {
    return kAreArrays<Inputs..., Output>;
  }
  template <class... Inputs, class... Outputs>
  static constexpr bool takes(tuples::tuple<Inputs...>* /*inputs*/,
                              tuples::tuple<Outputs...>* /*outputs*/) {
    return sizeof...(Outputs) > 0 && kAreArrays<Inputs..., Outputs...> &&
           (is_number_v<value_t<Outputs>> && ...);
  }
  template <class Problem>
  static constexpr bool kTakes =
      Problem::kMayCopy && takes(static_cast<decltype(Problem::inputs)*>(nullptr),
                                 static_cast<decltype(Problem::output)*>(nullptr));

  template <class Problem>
  HIPCUB_HOST_DEVICE static auto work_for(const Problem& problem) {
    return elementwise::Transform<typename Problem::At>{
        {problem.inputs, problem.output, problem.op, problem.predicate}};
  }

  template <class Problem>
  HIPCUB_HOST_DEVICE static auto counts([[maybe_unused]] const Problem& problem,
                                        Device& /*device*/) {
    using Output = decltype(Problem::output);
    if constexpr (is_vendor_tuple_v<Output>) {
      constexpr size_t kOutputs = tuples::tuple_size<Output>::value;
      return Counts{}.only_if(
          work_for(problem).outputs_align(std::make_index_sequence<kOutputs>{}));
    } else {
      return AllCounts{};
    }
  }

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    const auto work = work_for(problem);
    return elementwise::run_pass(work, {work.template output<0>(), problem.count}, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
