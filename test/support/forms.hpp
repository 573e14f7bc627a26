// For calls with one right result, which meet any determinism.
#pragma once

#include "hipcub_core/call/environment.hpp"
#include "test/support/harness.hpp"

// RUN_BOTH_FORMS, and the single-call form again with an environment in place of the stream.
#define RUN_ALL_FORMS(verify, function, ...)                                               \
  do {                                                                                     \
    RUN_BOTH_FORMS(verify, function, __VA_ARGS__);                                         \
    run_without_storage(                                                                   \
        [&](hipStream_t stream) { return function(__VA_ARGS__, test::exact_on(stream)); }, \
        verify);                                                                           \
  } while (false)

namespace test {

inline auto exact_on(hipStream_t stream) {
  using namespace hipcub::execution;
  return env{require(determinism::gpu_to_gpu), stream};
}

}  // namespace test
