// What a generated device call needs round it.
#pragma once

#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub/util_type.hpp"
#include "test/fuzz/host/gpu.hpp"
#include "test/fuzz/typed_arguments.hpp"

namespace fuzz {

template <class T>
const T* as_const_pointer(const T* items) {
  return items;
}

template <class T>
struct Identity {
  HIPCUB_HOST_DEVICE T operator()(const T& item) const { return item; }
};

// Keeps a call off the paths that it has for pointers.
template <class T>
auto as_iterator(const T* items) {
  return hipcub::TransformInputIterator<T, Identity<T>, const T*>(items, {});
}

// Moves a sort's result to `out`, if it is in the other buffer.
template <class T>
void settle(hipcub::DoubleBuffer<T> buffer, T* out, int count) {
  if (count == 0 || buffer.Current() == out) return;
  require_success(hipMemcpy(out, buffer.Current(), count * sizeof(T), hipMemcpyDeviceToDevice),
                  "a copy");
}

// Where each segment starts in `items`, for a batched copy.
template <class T>
struct Advance {
  T* items;
  HIPCUB_HOST_DEVICE T* operator()(int offset) const { return items + offset; }
};

template <class T>
auto starts_of(T* items, const int* offsets) {
  return hipcub::TransformInputIterator<T*, Advance<T>, const int*>(offsets, {items});
}

// The operator of `DeviceFor::Bulk` that does what a transform does.
template <class T, class Op>
struct TransformAt {
  const T* items;
  T* out;
  template <class Index>
  HIPCUB_DEVICE void operator()(Index i) const {
    out[i] = Op{}(items[i]);
  }
};

template <class T, class Op>
struct TransformInPlace {
  HIPCUB_DEVICE void operator()(T& item) const { item = Op{}(item); }
};

template <class T, class Tag, hipError_t (*Call)(void*, size_t&, const Arguments<T, Tag>&)>
void use_device(Case& c, int max_count) {
  c.max_count = max_count;
  c.call = [](void* storage, size_t& bytes, const RawArguments& arguments) {
    return int(Call(storage, bytes, typed<T, Tag>(arguments)));
  };
}

}  // namespace fuzz
