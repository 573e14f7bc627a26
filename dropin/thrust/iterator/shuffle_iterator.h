// Thrust 3's iterator over the numbers below a size, in a random order.
#pragma once

#include <thrust/detail/config.h>

#if THRUST_VERSION >= 300000 && __has_include_next(<thrust/iterator/shuffle_iterator.h>)
#include_next <thrust/iterator/shuffle_iterator.h>
#else
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/shuffle.h>

#include <cstdint>

THRUST_NAMESPACE_BEGIN
namespace detail {

template <class Index>
class random_bijection {
 public:
  template <class Engine>
  THRUST_HOST_DEVICE random_bijection(Index size, Engine&& engine)
      : size_(size), cipher_(size, engine) {}

  THRUST_HOST_DEVICE Index size() const { return size_; }

  // The cipher permutes a larger range, and each of its cycles comes back into ours.
  THRUST_HOST_DEVICE Index operator()(Index index) const {
    ::std::uint64_t place = cipher_(index);
    while (place >= ::std::uint64_t(size_)) place = cipher_(place);
    return Index(place);
  }

 private:
  Index size_;
  system::detail::generic::feistel_bijection cipher_;
};

}  // namespace detail

template <class Index, class Bijection = detail::random_bijection<Index>>
class shuffle_iterator
    : public iterator_adaptor<shuffle_iterator<Index, Bijection>, counting_iterator<Index>, Index,
                              use_default, use_default, Index> {
 public:
  THRUST_HOST_DEVICE shuffle_iterator(Bijection bijection)
      : shuffle_iterator::iterator_adaptor(counting_iterator<Index>(0)), bijection_(bijection) {}
  template <class Engine>
  THRUST_HOST_DEVICE shuffle_iterator(Index size, Engine&& engine)
      : shuffle_iterator(Bijection(size, engine)) {}

 private:
  friend iterator_core_access;

  THRUST_HOST_DEVICE Index dereference() const { return bijection_(*this->base()); }

  Bijection bijection_;
};

template <class Index, class Engine>
THRUST_HOST_DEVICE shuffle_iterator<Index> make_shuffle_iterator(Index size, Engine&& engine) {
  return {size, engine};
}

THRUST_NAMESPACE_END
#endif
