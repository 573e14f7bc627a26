// The iterators of thrust::device_vector, over the harness's watched buffers.
#pragma once

#include <thrust/device_vector.h>

#include "test/support/harness.hpp"

namespace test {

template <class T>
auto begin_of(const Buffer<T>& buffer) {
  return typename thrust::device_vector<T>::iterator(thrust::device_pointer_cast(buffer.get()));
}

template <class T>
auto end_of(const Buffer<T>& buffer) {
  return begin_of(buffer) + buffer.size();
}

template <class T>
typename thrust::device_vector<T>::const_iterator cbegin_of(const Buffer<T>& buffer) {
  return begin_of(buffer);
}

template <class T>
std::vector<T> read(const thrust::device_vector<T>& items) {
  std::vector<T> copy(items.size());
  thrust::copy(items.begin(), items.end(), copy.begin());
  return copy;
}

}  // namespace test
