// Streams, events and graphs. All device work passes through Streams::submit(), which adds it to
// the backlog, or to a graph if its stream is being captured.
#pragma once

#include <hip/hip_runtime_api.h>

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "runtime/backlog.hpp"
#include "runtime/current_device.hpp"
#include "runtime/graph.hpp"

namespace hipemu {

struct Stream;

struct Capture {
  hipGraph_t graph = nullptr;
  const Stream* origin = nullptr;
  hipStreamCaptureMode mode = hipStreamCaptureModeGlobal;
  const void* thread = nullptr;
  std::set<int> blocked_devices = {};  ///< Those of the blocking streams that take part.
  bool is_invalidated = false;
  bool has_ended = false;
};

/// How far a stream, or an event recorded on it, has come in a capture.
struct CapturePoint {
  bool is_active() const { return capture != nullptr && !capture->has_ended; }

  std::shared_ptr<Capture> capture;
  std::vector<Node*> last_nodes;  ///< The next node depends on these.
};

struct Stream {
  unsigned flags = hipStreamDefault;
  int priority = 0;
  CapturePoint point;
  int device = current_device();
  Ticket last = 0;
  int waiting_policy = 1;  ///< hipSyncPolicyAuto, which ROCm 6 lacks.
};

struct Event {
  using Time = std::chrono::steady_clock::time_point;

  unsigned flags = hipEventDefault;
  std::shared_ptr<Time> time;  ///< Null unless it has been recorded. Its task sets the time.
  CapturePoint point;
  int device = current_device();
  Ticket ticket = 0;
  hipStream_t stream = nullptr;  ///< Where it was last recorded.
};

/// The calling thread's mode, which says whose captures forbid it an unsafe call.
hipStreamCaptureMode& thread_capture_mode();

/// True while the thread is in a call from a unit with per-thread default streams.
bool& is_null_stream_per_thread();

inline bool is_capture_mode(hipStreamCaptureMode mode) {
  return mode >= hipStreamCaptureModeGlobal && mode <= hipStreamCaptureModeRelaxed;
}

/// Owns the objects behind one kind of handle, and recognises a handle that is stale or made up.
template <class Handle, class Object>
class HandleTable {
 public:
  Handle add(Object object) {
    const auto handle = reinterpret_cast<Handle>(next_handle_++);
    objects_.emplace(handle, std::move(object));
    return handle;
  }

  Object* find(Handle handle) {
    const auto found = objects_.find(handle);
    return found == objects_.end() ? nullptr : &found->second;
  }

  bool remove(Handle handle) { return objects_.erase(handle) != 0; }

  void remove_all_of(int device) {
    for (auto next = objects_.begin(); next != objects_.end();) {
      next = next->second.device == device ? objects_.erase(next) : std::next(next);
    }
  }

 private:
  std::map<Handle, Object> objects_;
  std::uintptr_t next_handle_ = 0x100;  ///< Above the handles that HIP reserves.
};

class Streams {
 public:
  using Graphs = HandleTable<hipGraph_t, Graph>;

  Streams(Backlog& backlog, Graphs& graphs) : backlog_(backlog), graphs_(graphs) {}

  hipStream_t create(unsigned flags, int priority) { return created_.add({flags, priority, {}}); }
  hipError_t destroy(hipStream_t handle);

  /// Destroys a device's streams, and with them their captures.
  void remove_all_of(int device);

  /// Also knows the current device's null, legacy and per-thread streams. Null for any other
  /// unknown handle.
  Stream* find(hipStream_t handle);

  hipError_t submit(hipStream_t handle, Task task, Description description);

  /// Returns once the stream is idle. That is illegal during its capture, and invalidates it.
  hipError_t synchronize(hipStream_t handle);

  /// Says whether the stream is idle. If it is not, it will be when the program asks again.
  hipError_t query(hipStream_t handle);

  /// Makes the stream's later work wait for `event`, which may draw the stream into a capture.
  hipError_t wait(hipStream_t handle, const Event& event);

  hipError_t begin_capture(hipStream_t handle, hipStreamCaptureMode mode);
  hipError_t end_capture(hipStream_t handle, hipGraph_t& graph);
  bool is_being_captured(hipGraph_t graph) const;

  /// Whether it is a null stream while a blocking stream of any device is being captured.
  bool is_blocked_by_capture(hipStream_t handle);

  /// HIP neither allocates nor frees in the order of a stream that is not being captured while a
  /// blocking stream of its device is, whatever the modes. That capture goes on.
  hipError_t check_ordered_allocation(hipStream_t handle);

  // Each of these invalidates the captures that forbid a call, and returns the call's error.

  /// For a call that allocates or frees. A relaxed capture permits that, and so does a relaxed
  /// thread.
  hipError_t check_unsafe_call(hipStreamCaptureMode mode = thread_capture_mode());

  /// For waiting for a stream, or asking about it, when it is not itself being captured.
  hipError_t check_wait_for(hipStream_t handle);

  /// For a call that no capture permits: waiting for the device, or a blocking copy or fill.
  hipError_t check_no_capture(hipError_t error);

 private:
  Stream& null_stream(int device = current_device()) {
    return null_streams_.try_emplace(device, Stream{hipStreamDefault, 0, {}, device}).first->second;
  }

  /// Ends a capture without a result.
  void abandon(Capture& capture);

  /// Invalidates the captures for which `forbids` is true, and returns `error` if there are any.
  hipError_t invalidate_if(const std::function<bool(const Capture&)>& forbids, hipError_t error);

  /// Work on the null stream would have to wait for captured work on a blocking stream.
  hipError_t check_null_stream(const Stream& stream);

  /// The tasks that the stream's next one must follow.
  std::vector<Ticket> predecessors(const Stream& stream);
  void enqueue(Stream& stream, Task task, Ticket awaited = 0);

  Backlog& backlog_;
  Graphs& graphs_;
  /// By device: the last tasks of the blocking streams, since that of the null stream.
  std::map<int, std::set<Ticket>> blocking_tasks_;
  HandleTable<hipStream_t, Stream> created_;
  std::map<int, Stream> null_streams_;                       ///< By device.
  std::map<int, std::map<const void*, Stream>> per_thread_;  ///< By device and thread.
  std::set<Capture*> captures_;
};

}  // namespace hipemu
