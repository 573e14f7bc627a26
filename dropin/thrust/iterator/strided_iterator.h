// Thrust 3's iterator whose item i is `base[i * stride]`.
#pragma once

#include <thrust/detail/config.h>

#if THRUST_VERSION >= 300000 && __has_include_next(<thrust/iterator/strided_iterator.h>)
#include_next <thrust/iterator/strided_iterator.h>
#else
#include <thrust/iterator/iterator_adaptor.h>

THRUST_NAMESPACE_BEGIN

template <class T>
struct runtime_value {
  T value;
};
template <auto Value>
struct compile_time_value {
  static constexpr auto value = Value;
};

template <class Base, class Stride>
class strided_iterator : public iterator_adaptor<strided_iterator<Base, Stride>, Base> {
  using Adaptor = iterator_adaptor<strided_iterator, Base>;

 public:
  using typename Adaptor::difference_type;
  static constexpr bool has_static_stride = ::std::is_empty_v<Stride>;

  strided_iterator() = default;
  THRUST_HOST_DEVICE strided_iterator(Base base, Stride stride = {})
      : Adaptor(base), stride_(stride) {}

  THRUST_HOST_DEVICE const Stride& stride_holder() const { return stride_; }
  THRUST_HOST_DEVICE difference_type stride() const { return difference_type(stride_.value); }

 private:
  friend iterator_core_access;

  THRUST_HOST_DEVICE void advance(difference_type n) { this->base_reference() += n * stride(); }
  THRUST_HOST_DEVICE void increment() { advance(1); }
  THRUST_HOST_DEVICE void decrement() { advance(-1); }
  THRUST_HOST_DEVICE difference_type distance_to(const strided_iterator& other) const {
    return (other.base() - this->base()) / stride();
  }

  Stride stride_{};
};

template <class Base, class Integer>
THRUST_HOST_DEVICE auto make_strided_iterator(Base base, Integer stride) {
  return strided_iterator<Base, runtime_value<Integer>>(base, {stride});
}
template <auto Stride, class Base>
THRUST_HOST_DEVICE auto make_strided_iterator(Base base) {
  return strided_iterator<Base, compile_time_value<Stride>>(base);
}

THRUST_NAMESPACE_END
#endif
