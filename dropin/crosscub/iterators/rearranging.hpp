// The iterators that visit another's items in an order of their own.
#pragma once

#include "crosscub/iterators/parts.hpp"

HIPCUB_DETAIL_BEGIN_QUIET

namespace cuda {

/// Every `stride`-th item of `base`. The stride is an integer or an integral constant.
template <class Base, class Stride = ::std::ptrdiff_t>
class strided_iterator
    : public detail::IteratorFacade<strided_iterator<Base, Stride>, detail::value_t<Base>,
                                    detail::reference_t<Base>> {
  using Reference = detail::reference_t<Base>;

 public:
  using iterator_category = detail::category_t<Base>;

  strided_iterator() = default;
  HIPCUB_HOST_DEVICE explicit strided_iterator(Base base, Stride stride)
      : base_(base), stride_(stride) {}
  HIPCUB_HOST_DEVICE explicit strided_iterator(Base base) : base_(base) {
    static_assert(::std::is_empty_v<Stride>, "Give a stride, unless it is an integral constant.");
  }

  HIPCUB_HOST_DEVICE Base base() const { return base_; }
  HIPCUB_HOST_DEVICE ::std::ptrdiff_t stride() const { return ::std::ptrdiff_t(stride_); }

 private:
  friend detail::IteratorFacade<strided_iterator, detail::value_t<Base>, Reference>;

  HIPCUB_HOST_DEVICE Reference dereference() const { return *base(); }
  HIPCUB_HOST_DEVICE void advance(::std::ptrdiff_t n) { base_ += n * stride(); }
  HIPCUB_HOST_DEVICE ::std::ptrdiff_t distance_from(const strided_iterator& other) const {
    return stride() == 0 ? 0 : (base_ - other.base_) / stride();
  }

  Base base_{};
  Stride stride_{};
};

template <class Base, class Stride>
HIPCUB_HOST_DEVICE strided_iterator<Base, Stride> make_strided_iterator(Base base, Stride stride) {
  return strided_iterator<Base, Stride>(base, stride);
}
template <class Stride, class Base>
HIPCUB_HOST_DEVICE strided_iterator<Base, Stride> make_strided_iterator(Base base) {
  return strided_iterator<Base, Stride>(base);
}

/// Item i is `base[indices[i]]`.
template <class Base, class Indices = Base>
class permutation_iterator
    : public detail::IteratorFacade<permutation_iterator<Base, Indices>, detail::value_t<Base>,
                                    detail::reference_t<Base>>,
      detail::MovesBy<Indices> {
  using Reference = detail::reference_t<Base>;

 public:
  using iterator_category = detail::category_t<Base>;

  permutation_iterator() = default;
  HIPCUB_HOST_DEVICE permutation_iterator(Base base, Indices indices)
      : detail::MovesBy<Indices>{indices}, base_(base) {}

  HIPCUB_HOST_DEVICE Base base() const { return base_; }
  HIPCUB_HOST_DEVICE ::std::ptrdiff_t index() const { return ::std::ptrdiff_t(*this->place); }

 private:
  friend detail::IteratorFacade<permutation_iterator, detail::value_t<Base>, Reference>;

  HIPCUB_HOST_DEVICE Reference dereference() const { return base()[index()]; }

  Base base_{};
};

template <class Base, class Indices>
HIPCUB_HOST_DEVICE permutation_iterator<Base, Indices> make_permutation_iterator(Base base,
                                                                                 Indices indices) {
  return {base, indices};
}

}  // namespace cuda

HIPCUB_DETAIL_END_QUIET
