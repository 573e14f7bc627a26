// The routes of a copy between two mdspans. CUB 3.4's is not used: where the strides agree it skips
// the accessors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/places.hpp"
#include "hipcub/device/detail/transform.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/transform.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

struct SameItem {
  template <class Item>
  HIPCUB_DEVICE Item operator()(const Item& item) const {
    return item;
  }
};

template <class In, class Out>
struct CopyPlace {
  In in;
  Out out;

  template <class Index, class... Coordinates>
  HIPCUB_DEVICE void operator()(Index /*place*/, Coordinates... coordinates) const {
    out.accessor().access(out.data_handle(), out.mapping()(coordinates...)) =
        in.accessor().access(in.data_handle(), in.mapping()(coordinates...));
  }
};

// Ours and libcu++'s each have a default accessor of their own.
template <class Mdspan>
inline constexpr bool has_default_accessor_v = false;
template <template <class...> class Mdspan, class Item, class Shape, class Layout, class Accessor>
inline constexpr bool has_default_accessor_v<Mdspan<Item, Shape, Layout, Accessor>> =
    std::is_same_v<Mdspan<Item, Shape, Layout, Accessor>, Mdspan<Item, Shape, Layout>>;

template <class Mdspan>
inline constexpr bool is_strided_array_v =
    Mdspan::rank() > 0 && Mdspan::is_always_strided() && has_default_accessor_v<Mdspan>;

// Whether both hold their items without gaps, and in the same order.
template <class In, class Out>
HIPCUB_HOST_DEVICE bool are_packed_alike(const In& in, const Out& out) {
  bool alike = in.is_exhaustive() && in.is_unique() && out.is_exhaustive();
  for (size_t r = 0; r != In::rank(); ++r) {
    alike = alike && (in.extent(r) == 1 || int64_t(in.stride(r)) == int64_t(out.stride(r)));
  }
  return alike;
}

// Copies two arrays that are packed alike as one sequence.
struct CopyPackedMdspan {
  static constexpr const char* kName = "transform";

  template <class Problem>
  static constexpr bool kTakes =
      is_strided_array_v<decltype(Problem::in)> && is_strided_array_v<decltype(Problem::out)>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static Counts counts(const Problem& problem, Device& /*device*/) {
    return Counts{}.only_if(composed::are_packed_alike(problem.in, problem.out));
  }

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    return detail::run_transform<typename decltype(Problem::out)::index_type>(
        detail::as_inputs(problem.in.data_handle()), problem.out.data_handle(), problem.count,
        SameItem{}, problem.stream);
  }
};

// Copies through the mappings and accessors, whatever they are.
struct CopyMdspanByCoordinates : TakesEveryCall {
  static constexpr const char* kName = "a thread for each item";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    using Out = decltype(Problem::out);
    const Out& out = problem.out;
    const CopyPlace<decltype(Problem::in), Out> copy{problem.in, out};
    if constexpr (Out::rank() > 1 && Out::is_always_strided()) {
      // Neighbouring threads should write neighbouring items.
      if (out.stride(0) < out.stride(Out::rank() - 1)) {
        return detail::visit_places<Fastest::kFirst>(out.extents(), problem.count, copy,
                                                     problem.stream);
      }
    }
    return detail::visit_places<Fastest::kLast>(out.extents(), problem.count, copy, problem.stream);
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
