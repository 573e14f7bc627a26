// Streams and events.
#include <hip/hip_version.h>

#include <algorithm>

#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

constexpr int kLowestPriority = 1;
constexpr int kHighestPriority = -1;

/// Answers with `read(stream)`.
template <class T, class Read>
hipError_t query_stream(hipStream_t handle, T* result, Read read) {
  return api_call([&](Runtime& runtime) {
    const Stream* stream = runtime.streams.find(handle);
    return stream == nullptr ? hipErrorInvalidHandle : answer(result, read(*stream));
  });
}

/// The host may look at an event only if it stands for work that was really queued.
hipError_t check_observable(const Event* event) {
  if (event == nullptr) return hipErrorInvalidHandle;
  if (!event->point.is_active()) return hipSuccess;
  event->point.capture->is_invalidated = true;
  return hipErrorCapturedEvent;
}

/// Asking about an event, or waiting for it, is as unsafe during a capture as it is for its stream.
hipError_t check_wait_for(Streams& streams, const Event* event) {
  if (const hipError_t error = check_observable(event)) return error;
  const Stream* stream = streams.find(event->stream);
  if (stream == nullptr || !stream->point.is_active()) return streams.check_wait_for(event->stream);
  if (settings().runtime >= 700) return streams.check_unsafe_call();
  // ROCm 6 takes the event for a part of a capture that began after its recording.
  stream->point.capture->is_invalidated = true;
  return hipErrorCapturedEvent;
}

}  // namespace
}  // namespace hipemu

using namespace hipemu;

hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  return api_call([&](Runtime& runtime) {
    if (stream == nullptr || flags > hipStreamNonBlocking) return hipErrorInvalidValue;
    *stream =
        runtime.streams.create(flags, std::clamp(priority, kHighestPriority, kLowestPriority));
    return hipSuccess;
  });
}

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}

hipError_t hipStreamCreate(hipStream_t* stream) {
  return hipStreamCreateWithFlags(stream, hipStreamDefault);
}

hipError_t hipStreamDestroy(hipStream_t stream) {
  return api_call([&](Runtime& runtime) { return runtime.streams.destroy(stream); });
}

hipError_t hipDeviceGetStreamPriorityRange(int* leastPriority, int* greatestPriority) {
  if (leastPriority != nullptr) *leastPriority = kLowestPriority;
  if (greatestPriority != nullptr) *greatestPriority = kHighestPriority;
  return note_status(hipSuccess);
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  return query_stream(stream, flags, [](const Stream& found) { return found.flags; });
}

hipError_t hipStreamGetPriority(hipStream_t stream, int* priority) {
  return query_stream(stream, priority, [](const Stream& found) { return found.priority; });
}

#if HIP_VERSION >= 70100000
// HIP keeps no other attribute of a stream.
hipError_t hipStreamGetAttribute(hipStream_t stream, hipStreamAttrID attr,
                                 hipStreamAttrValue* value_out) {
  if (attr != hipStreamAttributeSynchronizationPolicy || value_out == nullptr) {
    return note_status(hipErrorInvalidValue);
  }
  return query_stream(stream, &value_out->syncPolicy, [](const Stream& found) {
    return static_cast<hipSynchronizationPolicy>(found.waiting_policy);
  });
}

hipError_t hipStreamSetAttribute(hipStream_t stream, hipStreamAttrID attr,
                                 const hipStreamAttrValue* value) {
  return api_call([&](Runtime& runtime) {
    Stream* found = runtime.streams.find(stream);
    if (found == nullptr) return hipErrorInvalidHandle;
    if (attr != hipStreamAttributeSynchronizationPolicy || value == nullptr ||
        value->syncPolicy < hipSyncPolicyAuto || value->syncPolicy > hipSyncPolicyBlockingSync) {
      return hipErrorInvalidValue;
    }
    return answer(&found->waiting_policy, value->syncPolicy);
  });
}
#endif

hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  return query_stream(stream, device, [](const Stream& found) { return found.device; });
}

int hipGetStreamDeviceId(hipStream_t stream) {
  const LockedRuntime runtime;
  const Stream* found = runtime->streams.find(stream);
  return found == nullptr ? -1 : found->device;
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* pCaptureStatus) {
  if (LockedRuntime()->streams.is_blocked_by_capture(stream)) {
    return note_status(hipErrorStreamCaptureImplicit);
  }
  return query_stream(stream, pCaptureStatus, [](const Stream& found) {
    if (!found.point.is_active()) return hipStreamCaptureStatusNone;
    return found.point.capture->is_invalidated ? hipStreamCaptureStatusInvalidated
                                               : hipStreamCaptureStatusActive;
  });
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
  return api_call([&](Runtime& runtime) {
    if (const hipError_t error = runtime.streams.check_wait_for(stream)) return error;
    return runtime.streams.synchronize(stream);
  });
}

hipError_t hipStreamQuery(hipStream_t stream) {
  return api_call([&](Runtime& runtime) {
    if (const hipError_t error = runtime.streams.check_wait_for(stream)) return error;
    return runtime.streams.query(stream);
  });
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  return api_call([&](Runtime& runtime) {
    const Event* found = runtime.events.find(event);
    if (found == nullptr) return hipErrorInvalidHandle;
    return flags == 0 ? runtime.streams.wait(stream, *found) : hipErrorInvalidValue;
  });
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void* userData) {
  return api_call([&](Runtime& runtime) {
    if (fn == nullptr) return hipErrorInvalidValue;
    return runtime.streams.submit(stream, host_task([=] { fn(userData); }), {hipGraphNodeTypeHost});
  });
}

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  return api_call([&](Runtime& runtime) {
    constexpr unsigned kReleases =
        hipEventDisableSystemFence | hipEventReleaseToDevice | hipEventReleaseToSystem;
    constexpr unsigned kKnown =
        hipEventBlockingSync | hipEventDisableTiming | hipEventInterprocess | kReleases;
    const bool is_shared_and_timed =
        (flags & (hipEventInterprocess | hipEventDisableTiming)) == hipEventInterprocess;
    if (event == nullptr || (flags & ~kKnown) != 0 || is_shared_and_timed ||
        __builtin_popcount(flags & kReleases) > 1) {
      return hipErrorInvalidValue;
    }
    *event = runtime.events.add({flags, {}, {}});
    return hipSuccess;
  });
}

hipError_t hipEventCreate(hipEvent_t* event) {
  return hipEventCreateWithFlags(event, hipEventDefault);
}

hipError_t hipEventDestroy(hipEvent_t event) {
  return api_call([&](Runtime& runtime) {
    return runtime.events.remove(event) ? hipSuccess : hipErrorInvalidHandle;
  });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  return api_call([&](Runtime& runtime) {
    Event* found = runtime.events.find(event);
    const Stream* queue = runtime.streams.find(stream);
    if (found == nullptr || queue == nullptr || found->device != queue->device) {
      return hipErrorInvalidHandle;
    }
    // During a capture, an event only marks a place for other streams to depend on.
    found->point = queue->point.is_active() ? queue->point : CapturePoint{};
    found->time = nullptr;
    found->ticket = 0;
    found->stream = stream;
    if (queue->point.is_active()) return hipSuccess;
    const auto time = std::make_shared<Event::Time>();
    const Task stamp{[time] { *time = Event::Time::clock::now(); }};
    if (const hipError_t error = runtime.streams.submit(stream, stamp, {})) return error;
    found->time = time;
    found->ticket = queue->last;
    return hipSuccess;
  });
}

hipError_t hipEventSynchronize(hipEvent_t event) {
  const hipError_t status = hipEventQuery(event);
  return note_status(status == hipErrorNotReady ? hipSuccess : status);
}

hipError_t hipEventQuery(hipEvent_t event) {
  return api_call([&](Runtime& runtime) {
    const Event* found = runtime.events.find(event);
    if (const hipError_t error = check_wait_for(runtime.streams, found)) return error;
    return runtime.backlog.poll(found->ticket) ? hipSuccess : hipErrorNotReady;
  });
}

hipError_t hipEventElapsedTime(float* ms, hipEvent_t start, hipEvent_t stop) {
  return api_call([&](Runtime& runtime) {
    const Event* first = runtime.events.find(start);
    const Event* last = runtime.events.find(stop);
    for (const Event* event : {first, last}) {
      if (const hipError_t error = check_observable(event)) return error;
      if (event->time == nullptr || (event->flags & hipEventDisableTiming) != 0)
        return hipErrorInvalidHandle;
    }
    if (first->device != last->device) return hipErrorInvalidHandle;
    const bool has_started = runtime.backlog.poll(first->ticket);
    if (!runtime.backlog.poll(last->ticket) || !has_started) return hipErrorNotReady;
    return answer(ms, std::chrono::duration<float, std::milli>(*last->time - *first->time).count());
  });
}
