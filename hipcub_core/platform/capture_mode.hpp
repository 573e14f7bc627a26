// While any thread captures a stream, the runtime by default refuses every thread's allocations
// outside that capture, and invalidates it.
#pragma once

#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Lifts that rule for the calling thread while it lives. For work that no graph depends on.
class RelaxedCaptureMode {
 public:
  RelaxedCaptureMode() { exchange(); }
  RelaxedCaptureMode(const RelaxedCaptureMode&) = delete;
  RelaxedCaptureMode& operator=(const RelaxedCaptureMode&) = delete;
  ~RelaxedCaptureMode() { exchange(); }

 private:
  void exchange() { static_cast<void>(hipThreadExchangeStreamCaptureMode(&mode_)); }

  hipStreamCaptureMode mode_ = hipStreamCaptureModeRelaxed;
};

// Whether the stream's work runs as it is queued, apart from any capture.
inline bool is_outside_capture(hipStream_t stream) {
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  if (hipStreamIsCapturing(stream, &status) == hipSuccess) {
    return status == hipStreamCaptureStatusNone;
  }
  static_cast<void>(hipGetLastError());  // The stream's next use will say what is wrong.
  return false;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
