// The iterators that move several others in step.
#pragma once

#include <type_traits>

#include <cuda/std/tuple>

#include "crosscub/iterators/transforming.hpp"

HIPCUB_DETAIL_BEGIN_QUIET

namespace cuda {
namespace detail {

template <class... Bases>
using zipped_value_t = ::std::conditional_t<(::std::is_void_v<value_t<Bases>> || ...), void,
                                            std::tuple<value_t<Bases>...>>;

template <class... Bases>
using zipped_reference_t = std::tuple<reference_t<Bases>...>;

}  // namespace detail

/// Item i is the tuple of each base's item i.
template <class... Bases>
class zip_iterator
    : public detail::IteratorFacade<zip_iterator<Bases...>, detail::zipped_value_t<Bases...>,
                                    detail::zipped_reference_t<Bases...>> {
  using Reference = detail::zipped_reference_t<Bases...>;

 public:
  using iterator_category = detail::category_t<std::tuple_element_t<0, std::tuple<Bases...>>>;

  zip_iterator() = default;
  HIPCUB_HOST_DEVICE explicit zip_iterator(std::tuple<Bases...> bases) : bases_(bases) {}
  HIPCUB_HOST_DEVICE explicit zip_iterator(Bases... bases) : bases_(bases...) {}

 private:
  friend detail::IteratorFacade<zip_iterator, detail::zipped_value_t<Bases...>, Reference>;

  HIPCUB_HOST_DEVICE Reference dereference() const {
    return std::apply([](Bases... bases) { return Reference(*bases...); }, bases_);
  }
  HIPCUB_HOST_DEVICE void advance(::std::ptrdiff_t n) {
    std::apply([n](Bases&... bases) { (static_cast<void>(bases += n), ...); }, bases_);
  }
  HIPCUB_HOST_DEVICE ::std::ptrdiff_t distance_from(const zip_iterator& other) const {
    return std::get<0>(bases_) - std::get<0>(other.bases_);
  }

  std::tuple<Bases...> bases_;
};

template <class... Bases>
HIPCUB_HOST_DEVICE zip_iterator<Bases...> make_zip_iterator(std::tuple<Bases...> bases) {
  return zip_iterator<Bases...>(bases);
}
template <class... Bases>
HIPCUB_HOST_DEVICE zip_iterator<Bases...> make_zip_iterator(Bases... bases) {
  return zip_iterator<Bases...>(bases...);
}

/// Calls `function` with the members of a tuple.
template <class Function>
class zip_function {
  template <class Tuple, ::std::size_t... Index>
  HIPCUB_HOST_DEVICE decltype(auto) call(Tuple&& items,
                                         ::std::index_sequence<Index...> /*index*/) const {
    return function_(std::get<Index>(static_cast<Tuple&&>(items))...);
  }

 public:
  zip_function() = default;
  HIPCUB_HOST_DEVICE zip_function(Function function) : function_(function) {}

  template <class Tuple>
  HIPCUB_HOST_DEVICE decltype(auto) operator()(Tuple&& items) const {
    return call(::std::forward<Tuple>(items),
                ::std::make_index_sequence<std::tuple_size<::std::decay_t<Tuple>>::value>());
  }

 private:
  mutable ::std::remove_const_t<Function> function_;
};

template <class Function>
HIPCUB_HOST_DEVICE zip_function<Function> make_zip_function(Function function) {
  return function;
}

/// Item i is `function(bases[i]...)`.
template <class Function, class... Bases>
class zip_transform_iterator
    : public detail::ResultFacade<zip_transform_iterator<Function, Bases...>,
                                  detail::call_result_t<Function, detail::reference_t<Bases>...>>,
      detail::MovesBy<transform_iterator<zip_function<Function>, zip_iterator<Bases...>>> {
  using Result = detail::call_result_t<Function, detail::reference_t<Bases>...>;
  using Zipped = zip_iterator<Bases...>;
  using Moves = detail::MovesBy<transform_iterator<zip_function<Function>, Zipped>>;

 public:
  using iterator_category = detail::category_t<Zipped>;

  zip_transform_iterator() = default;
  HIPCUB_HOST_DEVICE explicit zip_transform_iterator(Function function, std::tuple<Bases...> bases)
      : Moves{{Zipped(bases), function}} {}
  HIPCUB_HOST_DEVICE explicit zip_transform_iterator(Function function, Bases... bases)
      : Moves{{Zipped(bases...), function}} {}

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): as in transform_iterator.
  HIPCUB_HOST_DEVICE Result operator[](::std::ptrdiff_t n) const { return this->place[n]; }

 private:
  friend detail::ResultFacade<zip_transform_iterator, Result>;

  HIPCUB_HOST_DEVICE Result dereference() const { return *this->place; }
};

template <class Function, class... Bases>
HIPCUB_HOST_DEVICE auto make_zip_transform_iterator(Function function, std::tuple<Bases...> bases) {
  return zip_transform_iterator<Function, Bases...>(function, bases);
}
template <class Function, class... Bases>
HIPCUB_HOST_DEVICE auto make_zip_transform_iterator(Function function, Bases... bases) {
  return zip_transform_iterator<Function, Bases...>(function, bases...);
}

}  // namespace cuda

HIPCUB_DETAIL_END_QUIET
