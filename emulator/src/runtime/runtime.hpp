// The state behind the HIP API, and the way in that every API function takes.
#pragma once

#include "runtime/current_device.hpp"
#include "runtime/device.hpp"
#include "runtime/streams.hpp"
#include "support/failure.hpp"

namespace hipemu {

struct Runtime {
  Device device;
  Backlog backlog{device.memory(), device.early_reads()};
  std::map<const void*, u64> freed_in_stream_order;  ///< But not yet released, with their sizes.
  HandleTable<hipEvent_t, Event> events;
  HandleTable<hipGraph_t, Graph> graphs;
  HandleTable<hipGraphExec_t, ExecutableGraph> executable_graphs;
  Streams streams{backlog, graphs};
  std::set<const void*> kernels_with_known_occupancy;  ///< The program has asked about these.
};

/// Exclusive access to the runtime. One lock serves all host threads, and kernels run under it.
class LockedRuntime {
 public:
  LockedRuntime();
  LockedRuntime(const LockedRuntime&) = delete;
  LockedRuntime& operator=(const LockedRuntime&) = delete;
  ~LockedRuntime();

  Runtime& operator*() const;
  Runtime* operator->() const { return &**this; }
};

/// Starts, once, the thread that finishes neglected work.
void start_caretaker();

/// Says why on standard error, and returns the error for it.
hipError_t refuse_code(const DamagedCode& damage);

/// What hipMallocAsync and hipMallocFromPoolAsync have in common.
hipError_t allocate_in_stream_order(Runtime& runtime, void** pointer, std::size_t bytes,
                                    hipStream_t handle);

bool is_known(hipError_t error);

/// Updates the calling thread's last error, and passes `status` on. Every API function ends so.
hipError_t note_status(hipError_t status);

/// Runs `body(runtime)`, which returns the status of an API function.
template <class Body>
hipError_t api_call(Body body) {
  try {
    return note_status(body(*LockedRuntime()));
  } catch (const DamagedCode& damage) {
    return note_status(refuse_code(damage));
  }
}

/// Stores a query's result where the caller asked for it.
template <class T, class Value>
hipError_t answer(T* destination, const Value& value) {
  if (destination == nullptr) return hipErrorInvalidValue;
  *destination = value;
  return hipSuccess;
}

}  // namespace hipemu
