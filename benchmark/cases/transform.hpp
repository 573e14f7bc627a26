// The cases of DeviceTransform that both vendors have a call for.
#pragma once

#include "benchmark/support/both_sides.hpp"
#include "benchmark/vendor/forwarded_elementwise.hpp"
#include "hipcub/device/device_transform.hpp"

namespace bench {

struct Halve {
  template <class T>
  HIPCUB_HOST_DEVICE T operator()(T item) const {
    return item / 2;
  }
};

struct AddBoth {
  template <class T>
  HIPCUB_HOST_DEVICE T operator()(T a, T b) const {
    return a + b;
  }
};

template <class T>
void transform_one(int n, const Compare& compare) {
  const auto in = generate<T>(n);
  const Outputs<T> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceTransform::Transform(temp, bytes, in.get(), side(out), n, Halve{})),
           agree(out)});
}

template <class T>
void transform_two(int n, const Compare& compare) {
  const auto first = generate<T>(n);
  const auto second = generate<T>(n, RandomBelow{1000});
  const hipcub::tuple<T*, T*> inputs(first.get(), second.get());
  const Outputs<T> out(n);
  compare({3 * first.bytes(),
           BENCH_BOTH(DeviceTransform::Transform(temp, bytes, inputs, side(out), n, AddBoth{})),
           agree(out)});
}

}  // namespace bench
