#include "runtime/streams.hpp"

#include <algorithm>

namespace hipemu {
namespace {

/// Tells the running threads apart.
const void* this_thread() {
  static thread_local const char marker = 0;
  return &marker;
}

bool blocks_null_stream(const Capture& capture) {
  return capture.origin->device == current_device() &&
         (capture.origin->flags & hipStreamNonBlocking) == 0;
}

}  // namespace

hipError_t Streams::destroy(hipStream_t handle) {
  const Stream* stream = created_.find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  if (stream->point.is_active() && stream->point.capture->origin == stream) {
    stream->point.capture->has_ended = true;
    captures_.erase(stream->point.capture.get());
  }
  created_.remove(handle);
  return hipSuccess;
}

void Streams::remove_all_of(int device) {
  for (auto next = captures_.begin(); next != captures_.end();) {
    Capture& capture = **next++;
    if (capture.origin->device != device) continue;
    capture.has_ended = true;
    captures_.erase(&capture);
  }
  created_.remove_all_of(device);
  per_thread_.erase(device);
}

Stream* Streams::find(hipStream_t handle) {
  if (handle == nullptr || handle == hipStreamLegacy) return &null_stream();
  if (handle == hipStreamPerThread) return &per_thread_[current_device()][this_thread()];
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

hipError_t Streams::submit(hipStream_t handle, Task task) {
  Stream* stream = find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  if (!stream->point.is_active()) {
    const hipError_t error = check_null_stream(*stream);
    if (error == hipSuccess) enqueue(*stream, std::move(task));
    return error;
  }
  Capture& capture = *stream->point.capture;
  if (capture.is_invalidated) return hipErrorStreamCaptureInvalidated;
  stream->point.predecessors.insert(capture.graph.tasks.size());
  capture.graph.tasks.push_back(std::move(task));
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
    if (!backlog_.is_finished(event.ticket)) enqueue(*stream, {[] {}}, event.ticket);
    return hipSuccess;
  }

  Capture& capture = *event.point.capture;
  if (stream == &null_stream()) {
    capture.is_invalidated = true;
    return hipErrorStreamCaptureImplicit;
  }
  if (!stream->point.is_active()) {
    stream->point = event.point;
  } else if (stream->point.capture.get() == &capture) {
    stream->point.predecessors.insert(event.point.predecessors.begin(),
                                      event.point.predecessors.end());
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
  stream->point = {
      std::make_shared<Capture>(Capture{{{}, stream->device}, stream, mode, this_thread()}), {}};
  captures_.insert(stream->point.capture.get());
  return hipSuccess;
}

hipError_t Streams::end_capture(hipStream_t handle, Graph& graph) {
  Stream* stream = find(handle);
  if (stream == nullptr) return hipErrorInvalidHandle;
  if (!stream->point.is_active()) return hipErrorIllegalState;
  Capture& capture = *stream->point.capture;
  if (capture.origin != stream) return hipErrorStreamCaptureUnmatched;
  if (capture.mode != hipStreamCaptureModeRelaxed && capture.thread != this_thread()) {
    return hipErrorStreamCaptureWrongThread;
  }
  capture.has_ended = true;
  captures_.erase(&capture);
  graph = std::move(capture.graph);
  if (capture.is_invalidated) return hipErrorStreamCaptureInvalidated;
  const bool is_joined = stream->point.predecessors.size() == graph.tasks.size();
  return is_joined ? hipSuccess : hipErrorStreamCaptureUnjoined;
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

hipError_t Streams::check_unsafe_call() {
  const auto forbids = [](const Capture& capture) {
    return capture.mode == hipStreamCaptureModeGlobal ||
           (capture.mode == hipStreamCaptureModeThreadLocal && capture.thread == this_thread());
  };
  return invalidate_if(forbids, hipErrorStreamCaptureUnsupported);
}

hipError_t Streams::check_blocking_transfer() {
  return invalidate_if([](const Capture&) { return true; }, hipErrorStreamCaptureImplicit);
}

bool Streams::is_blocked_by_capture(hipStream_t handle) {
  const auto blocks = [](const Capture* capture) { return blocks_null_stream(*capture); };
  return find(handle) == &null_stream() && std::any_of(captures_.begin(), captures_.end(), blocks);
}

hipError_t Streams::check_null_stream(const Stream& stream) {
  if (&stream != &null_stream()) return hipSuccess;
  return invalidate_if(blocks_null_stream, hipErrorStreamCaptureImplicit);
}

}  // namespace hipemu
