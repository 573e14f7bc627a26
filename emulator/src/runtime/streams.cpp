#include "runtime/streams.hpp"

#include <algorithm>

#include "support/settings.hpp"

namespace hipemu {
namespace {

/// Tells the running threads apart.
const void* this_thread() {
  static thread_local const char marker = 0;
  return &marker;
}

void take_part(Stream& stream, CapturePoint point) {
  if ((stream.flags & hipStreamNonBlocking) == 0) {
    point.capture->blocked_devices.insert(stream.device);
  }
  stream.point = std::move(point);
}

}  // namespace

hipStreamCaptureMode& thread_capture_mode() {
  static thread_local hipStreamCaptureMode mode = hipStreamCaptureModeGlobal;
  return mode;
}

bool& is_null_stream_per_thread() {
  static thread_local bool is_per_thread = false;
  return is_per_thread;
}

void Streams::abandon(Capture& capture) {
  capture.has_ended = true;
  captures_.erase(&capture);
  graphs_.remove(capture.graph);
}

hipError_t Streams::destroy(hipStream_t handle) {
  const Stream* stream = created_.find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  if (stream->point.is_active() && stream->point.capture->origin == stream) {
    abandon(*stream->point.capture);
  }
  created_.remove(handle);
  return hipSuccess;
}

void Streams::remove_all_of(int device) {
  for (auto next = captures_.begin(); next != captures_.end();) {
    Capture& capture = **next++;
    if (capture.origin->device == device) abandon(capture);
  }
  created_.remove_all_of(device);
  per_thread_.erase(device);
}

Stream* Streams::find(hipStream_t handle) {
  // In those calls HIP takes even hipStreamLegacy for the thread's stream.
  const bool is_default = handle == nullptr || handle == hipStreamLegacy;
  if (is_default && !is_null_stream_per_thread()) return &null_stream();
  if (is_default || handle == hipStreamPerThread)
    return &per_thread_[current_device()][this_thread()];
  return created_.find(handle);
}

std::vector<Ticket> Streams::predecessors(const Stream& stream) {
  std::vector<Ticket> tickets = {stream.last};
  const Stream& null = null_stream(stream.device);
  if (&stream == &null) {
    const std::set<Ticket>& blocking = blocking_tasks_[stream.device];
    tickets.insert(tickets.end(), blocking.begin(), blocking.end());
  } else if ((stream.flags & hipStreamNonBlocking) == 0) {
    tickets.push_back(null.last);
  }
  return tickets;
}

void Streams::enqueue(Stream& stream, Task task, Ticket awaited) {
  std::vector<Ticket> after = predecessors(stream);
  after.push_back(awaited);
  const Ticket ticket = backlog_.add(std::move(task), stream.device, std::move(after));
  std::set<Ticket>& blocking = blocking_tasks_[stream.device];
  if (&stream == &null_stream(stream.device)) {
    blocking.clear();
  } else if ((stream.flags & hipStreamNonBlocking) == 0) {
    blocking.erase(stream.last);
    blocking.insert(ticket);
  }
  stream.last = ticket;
}

hipError_t Streams::submit(hipStream_t handle, Task task, Description description) {
  Stream* stream = find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  if (!stream->point.is_active()) {
    const hipError_t error = check_null_stream(*stream);
    if (error == hipSuccess) enqueue(*stream, std::move(task));
    return error;
  }
  CapturePoint& point = stream->point;
  if (point.capture->is_invalidated) return hipErrorStreamCaptureInvalidated;
  Graph& graph = *graphs_.find(point.capture->graph);
  point.last_nodes = {graph.add(std::move(task), description, point.last_nodes)};
  return hipSuccess;
}

hipError_t Streams::query(hipStream_t handle) {
  const Stream* stream = find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  if (stream->point.is_active()) {
    stream->point.capture->is_invalidated = true;
    return hipErrorStreamCaptureUnsupported;
  }
  hipError_t status = check_null_stream(*stream);
  if (status != hipSuccess) return status;
  // Only the null stream stands for other streams' work too.
  const bool is_null = stream == &null_stream();
  for (const Ticket ticket : is_null ? predecessors(*stream) : std::vector{stream->last}) {
    if (!backlog_.poll(ticket)) status = hipErrorNotReady;
  }
  return status;
}

hipError_t Streams::synchronize(hipStream_t handle) {
  const hipError_t status = query(handle);
  return status == hipErrorNotReady ? hipSuccess : status;
}

hipError_t Streams::wait(hipStream_t handle, const Event& event) {
  Stream* stream = find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  if (!event.point.is_active()) {
    if (stream->point.is_active() && event.time != nullptr) {
      stream->point.capture->is_invalidated = true;
      return hipErrorStreamCaptureIsolation;
    }
    // ROCm 6 looks at the event's stream as it is now, not as it was at the recording.
    const Stream* source = find(event.stream);
    if (settings().runtime < 700 && source != nullptr && source->point.is_active()) {
      return hipErrorStreamCaptureIsolation;
    }
    if (!backlog_.is_finished(event.ticket)) enqueue(*stream, {[] {}}, event.ticket);
    return hipSuccess;
  }

  Capture& capture = *event.point.capture;
  if (stream == &null_stream()) {
    capture.is_invalidated = true;
    return hipErrorStreamCaptureImplicit;
  }
  if (!stream->point.is_active()) {
    take_part(*stream, event.point);
  } else if (stream->point.capture.get() == &capture) {
    std::vector<Node*>& last = stream->point.last_nodes;
    for (Node* node : event.point.last_nodes) {
      if (std::find(last.begin(), last.end(), node) == last.end()) last.push_back(node);
    }
  } else {
    capture.is_invalidated = true;
    stream->point.capture->is_invalidated = true;
    return hipErrorStreamCaptureMerge;
  }
  return hipSuccess;
}

hipError_t Streams::begin_capture(hipStream_t handle, hipStreamCaptureMode mode) {
  Stream* stream = find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  if (stream == &null_stream()) return hipErrorStreamCaptureUnsupported;
  if (stream->point.is_active()) return hipErrorIllegalState;
  if (!is_capture_mode(mode)) return hipErrorInvalidValue;
  const hipGraph_t graph = graphs_.add({{}, stream->device});
  take_part(*stream, {std::make_shared<Capture>(Capture{graph, stream, mode, this_thread()}), {}});
  captures_.insert(stream->point.capture.get());
  return hipSuccess;
}

hipError_t Streams::end_capture(hipStream_t handle, hipGraph_t& graph) {
  Stream* stream = find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  if (!stream->point.is_active()) return hipErrorIllegalState;
  Capture& capture = *stream->point.capture;
  if (capture.origin != stream) return hipErrorStreamCaptureUnmatched;
  if (capture.mode != hipStreamCaptureModeRelaxed && capture.thread != this_thread()) {
    return hipErrorStreamCaptureWrongThread;
  }
  const bool is_joined = in_running_order(stream->point.last_nodes).size() ==
                         graphs_.find(capture.graph)->nodes.size();
  if (capture.is_invalidated || !is_joined) {
    abandon(capture);
    return capture.is_invalidated ? hipErrorStreamCaptureInvalidated
                                  : hipErrorStreamCaptureUnjoined;
  }
  capture.has_ended = true;
  captures_.erase(&capture);
  graph = capture.graph;
  return hipSuccess;
}

bool Streams::is_being_captured(hipGraph_t graph) const {
  return std::any_of(captures_.begin(), captures_.end(),
                     [graph](const Capture* capture) { return capture->graph == graph; });
}

hipError_t Streams::invalidate_if(const std::function<bool(const Capture&)>& forbids,
                                  hipError_t error) {
  hipError_t result = hipSuccess;
  for (Capture* capture : captures_) {
    if (!forbids(*capture)) continue;
    capture->is_invalidated = true;
    result = error;
  }
  return result;
}

hipError_t Streams::check_unsafe_call(hipStreamCaptureMode mode) {
  if (mode == hipStreamCaptureModeRelaxed) return hipSuccess;
  const auto forbids = [mode](const Capture& capture) {
    if (capture.thread == this_thread()) return capture.mode != hipStreamCaptureModeRelaxed;
    return mode == hipStreamCaptureModeGlobal && capture.mode == hipStreamCaptureModeGlobal;
  };
  return invalidate_if(forbids, hipErrorStreamCaptureUnsupported);
}

hipError_t Streams::check_wait_for(hipStream_t handle) {
  const Stream* stream = find(handle);
  if (stream == nullptr || stream == &null_stream() || stream->point.is_active()) return hipSuccess;
  // Here HIP takes a thread-local mode for a global one.
  const bool is_relaxed = thread_capture_mode() == hipStreamCaptureModeRelaxed;
  return is_relaxed ? hipSuccess : check_unsafe_call(hipStreamCaptureModeGlobal);
}

hipError_t Streams::check_no_capture(hipError_t error) {
  return invalidate_if([](const Capture&) { return true; }, error);
}

bool Streams::is_blocked_by_capture(hipStream_t handle) {
  const auto blocks = [](const Capture* capture) { return !capture->blocked_devices.empty(); };
  return find(handle) == &null_stream() && std::any_of(captures_.begin(), captures_.end(), blocks);
}

hipError_t Streams::check_ordered_allocation(hipStream_t handle) {
  const Stream* stream = find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  const auto blocks = [stream](const Capture* capture) {
    return !capture->is_invalidated && capture->blocked_devices.count(stream->device) != 0;
  };
  const bool is_refused =
      !stream->point.is_active() && std::any_of(captures_.begin(), captures_.end(), blocks);
  return is_refused ? hipErrorStreamCaptureUnsupported : hipSuccess;
}

hipError_t Streams::check_null_stream(const Stream& stream) {
  if (&stream != &null_stream()) return hipSuccess;
  const auto blocks = [&](const Capture& capture) {
    return capture.blocked_devices.count(stream.device) != 0;
  };
  return invalidate_if(blocks, hipErrorStreamCaptureImplicit);
}

}  // namespace hipemu
