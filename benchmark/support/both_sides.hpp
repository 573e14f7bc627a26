// For cases that write their call once, for us and for a vendor's call of the same form.
#pragma once

#include "benchmark/support/comparison.hpp"

namespace bench {

// A Comparison's `ours` and `vendors`, from a call such as `DeviceScan::InclusiveSum(temp, ...)`.
// In it `side(outputs)` is the array of whoever is calling.
#define BENCH_BOTH(...)                                                                        \
  [&, side = OurSide{}](void* temp, size_t& bytes) { return hipcub::__VA_ARGS__; }, {          \
    [&, side = TheirSide{}](void* temp, size_t& bytes) { return vendor::direct::__VA_ARGS__; } \
  }

struct OurSide {
  template <class T>
  T* operator()(const Outputs<T>& outputs) const {
    return outputs.ours.get();
  }
};

struct TheirSide {
  template <class T>
  T* operator()(const Outputs<T>& outputs) const {
    return outputs.theirs.get();
  }
};

// A Comparison's `results_agree`.
template <class... T>
auto agree(const Outputs<T>&... outputs) {
  return [&outputs...] { return (outputs.agree() && ...); };
}

// A Comparison's `restore_input`, for a call in place.
template <class T>
auto restore(const Outputs<T>& data, const DeviceArray<T>& original) {
  return [&] {
    data.ours.assign(original);
    data.theirs.assign(original);
  };
}

}  // namespace bench
