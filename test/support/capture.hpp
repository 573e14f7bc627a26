// A stream of a test's own, and a capture of it.
#pragma once

#include <gtest/gtest.h>

#include "hipcub/config.hpp"
#include "test/support/harness.hpp"

namespace test {

class OwnStream {
 public:
  explicit OwnStream(unsigned flags) { check(hipStreamCreateWithFlags(&stream_, flags)); }
  OwnStream(const OwnStream&) = delete;
  OwnStream& operator=(const OwnStream&) = delete;
  ~OwnStream() { EXPECT_EQ(hipStreamDestroy(stream_), hipSuccess); }

  hipStream_t get() const { return stream_; }

 private:
  hipStream_t stream_ = nullptr;
};

// Captures `stream` in the strictest mode while `meanwhile()` runs, and then runs the graph.
template <class Action>
void capture_and_replay(hipStream_t stream, Action meanwhile) {
  check(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  meanwhile();
  hipGraph_t graph = nullptr;
  ASSERT_EQ(hipStreamEndCapture(stream, &graph), hipSuccess);
  hipGraphExec_t executable = nullptr;
  check(hipGraphInstantiateWithFlags(&executable, graph, 0));
  check(hipGraphLaunch(executable, stream));
  check(hipDeviceSynchronize());
  check(hipGraphExecDestroy(executable));
  check(hipGraphDestroy(graph));
}

}  // namespace test
