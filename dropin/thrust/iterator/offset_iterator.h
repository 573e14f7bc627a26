// Thrust 3's iterator whose item i is `base[offset + i]`. The offset is a number or an iterator to
// one.
#pragma once

#include <thrust/detail/config.h>

#if THRUST_VERSION >= 300000 && __has_include_next(<thrust/iterator/offset_iterator.h>)
#include_next <thrust/iterator/offset_iterator.h>
#else
#include <thrust/iterator/iterator_adaptor.h>

THRUST_NAMESPACE_BEGIN

template <class Base, class Offset = typename ::std::iterator_traits<Base>::difference_type>
class offset_iterator : public iterator_adaptor<offset_iterator<Base, Offset>, Base> {
  using Adaptor = iterator_adaptor<offset_iterator, Base>;

 public:
  using typename Adaptor::difference_type;
  using typename Adaptor::reference;

  THRUST_HOST_DEVICE offset_iterator(Base base = {}, Offset offset = {})
      : Adaptor(base), offset_(offset) {}

  THRUST_HOST_DEVICE Offset& offset() { return offset_; }
  THRUST_HOST_DEVICE const Offset& offset() const { return offset_; }

 private:
  friend iterator_core_access;
  static constexpr bool kIsNumber = ::std::is_convertible_v<Offset, difference_type>;

  THRUST_HOST_DEVICE Base place() const {
    if constexpr (kIsNumber) {
      return this->base() + difference_type(offset_);
    } else {
      return this->base() + difference_type(*offset_);
    }
  }

  THRUST_HOST_DEVICE reference dereference() const { return *place(); }
  THRUST_HOST_DEVICE void advance(difference_type n) {
    if constexpr (kIsNumber) {
      offset_ += n;
    } else {
      this->base_reference() += n;
    }
  }
  THRUST_HOST_DEVICE void increment() { advance(1); }
  THRUST_HOST_DEVICE void decrement() { advance(-1); }
  THRUST_HOST_DEVICE bool equal(const offset_iterator& other) const {
    return place() == other.place();
  }
  THRUST_HOST_DEVICE difference_type distance_to(const offset_iterator& other) const {
    return other.place() - place();
  }

  Offset offset_;
};

THRUST_NAMESPACE_END
#endif
