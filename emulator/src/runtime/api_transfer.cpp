// Copies and fills.
#include "runtime/runtime.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

/// How a transfer is ordered with other work.
struct Ordering {
  /// In HIP these return early if the host cannot see their result: fills, and copies on a device.
  static Ordering blocking() { return {nullptr, true, true}; }
  static Ordering queued_on(hipStream_t stream) { return {stream, false, false}; }
  static Ordering waiting_for(hipStream_t stream) { return {stream, true, false}; }

  hipStream_t stream;
  bool waits;
  bool is_device_wide;
};

/// `height` rows of `width` bytes.
struct Rows {
  std::size_t width;
  std::size_t height;
};

/// One side of a transfer: rows whose starts are a pitch apart.
struct Side {
  /// It must not leave its allocation. If it lies in none, it can only be host memory.
  bool is_valid(const AddressSpace& memory) const {
    if (memory.holds(start, span())) return true;
    return start != nullptr && !is_said_to_be_on_device && is_pageable(memory);
  }

  bool is_pageable(const AddressSpace& memory) const {
    return memory.find(address_of(start)) == nullptr;
  }

  bool is_for_host(const AddressSpace& memory) const {
    return is_pageable(memory) || memory.find(address_of(start))->is_host_visible();
  }

  /// Queued work can outlive its memory.
  void check_still_allocated(const AddressSpace& memory) const {
    if (memory.holds(start, span())) return;
    fatal(format("bad address: a queued copy or fill uses %zu bytes at %s", span(),
                 memory.describe(address_of(start)).c_str()));
  }

  std::size_t span() const { return (rows.height - 1) * pitch + rows.width; }
  std::byte* row(std::size_t index) const { return pointer_to(address_of(start) + index * pitch); }

  const void* start;
  std::size_t pitch;
  Rows rows;
  bool is_said_to_be_on_device;
};

/// A copy, or without a source a fill.
struct Move {
  void run(Device& device) const {
    if (!is_to_pageable) target.check_still_allocated(device.memory());
    if (source && !is_from_pageable) source->check_still_allocated(device.memory());
    const auto [width, height] = target.rows;
    const u64 bytes = width * height;
    device.counters().add_launch(source ? "(copy)" : "(fill)", {0, source ? bytes : 0, bytes});
    EarlyReads& early_reads = device.early_reads();
    early_reads.agent().name = "a copy";
    for (std::size_t row = 0; row < height; ++row) {
      if (const auto reason = early_reads.check_write(address_of(target.row(row)), width)) {
        fatal(format("missing synchronisation: a %s writes %s", source ? "copy" : "fill",
                     reason->c_str()));
      }
      if (!source) {
        if (item_bytes == 1) std::memset(target.row(row), value, width);
        for (std::size_t at = 0; item_bytes > 1 && at < width; at += item_bytes) {
          std::memcpy(target.row(row) + at, &value, item_bytes);
        }
        continue;
      }
      if (!is_from_pageable) early_reads.note_read(address_of(source->row(row)), width);
      std::memmove(target.row(row), source->row(row), width);
    }
  }

  Description describe() const {
    if (source) return {hipGraphNodeTypeMemcpy};
    hipMemsetParams fill{};
    fill.dst = target.row(0);
    fill.value = item_bytes == 1 ? static_cast<u8>(value) : value;
    fill.elementSize = item_bytes;
    fill.width = target.rows.width / item_bytes;
    fill.height = target.rows.height;
    return {hipGraphNodeTypeMemset, fill};
  }

  /// Copies the source aside, so that the program may change it at once.
  void stage() {
    if (!source) return;
    staged =
        std::make_shared<std::vector<std::byte>>(source->row(0), source->row(0) + source->span());
    source->start = staged->data();
  }

  Side target;
  std::optional<Side> source;
  int value = 0;
  unsigned item_bytes = 1;  ///< How many bytes of the value a fill repeats.
  bool is_to_pageable = false;
  bool is_from_pageable = false;
  std::shared_ptr<std::vector<std::byte>> staged = {};
};

hipError_t submit_move(Runtime& runtime, Move move, Ordering ordering) {
  Streams& streams = runtime.streams;
  const Stream* stream = streams.find(ordering.stream);
  if (stream == nullptr) return hipErrorInvalidHandle;
  const bool is_captured = stream->point.is_active();
  if (ordering.is_device_wide) {
    if (const hipError_t error = streams.check_no_capture(hipErrorStreamCaptureImplicit))
      return error;
  } else if (ordering.waits && is_captured) {
    return streams.synchronize(ordering.stream);
  }
  const AddressSpace& memory = runtime.device.memory();
  const Side& target = move.target;
  const bool is_captured_fill = is_captured && !move.source;
  if (target.rows.width == 0 || target.rows.height == 0) {
    return is_captured_fill && settings().runtime < 702 ? hipErrorInvalidValue : hipSuccess;
  }
  if (!target.is_valid(memory) || (move.source && !move.source->is_valid(memory))) {
    return hipErrorInvalidValue;
  }
  move.is_to_pageable = target.is_pageable(memory);
  move.is_from_pageable = move.source && move.source->is_pageable(memory);
  const bool concerns_host =
      target.is_for_host(memory) || (move.source && move.source->is_for_host(memory));
  // A blocking transfer is also ordered with the work of the other devices that it touches.
  bool leaves_device = false;
  for (const Side& side : {target, move.source.value_or(target)}) {
    if (!ordering.is_device_wide || side.is_for_host(memory)) continue;
    const int owner = memory.find(address_of(side.start))->device;
    if (owner == current_device()) continue;
    leaves_device = true;
    runtime.backlog.finish_all(owner);
  }
  const bool waits = ordering.is_device_wide
                         ? concerns_host || leaves_device
                         : ordering.waits || (move.is_to_pageable && !is_captured);
  if (move.is_from_pageable && !waits && !is_captured) move.stage();

  const Description description = move.describe();
  // ROCm 7.0 keeps a captured fill's value in memory that later launches use again.
  if (is_captured_fill && settings().runtime == 700) move.value = ~move.value;

  Task task{[&runtime, move] { move.run(runtime.device); }, true};
  if (!waits && target.span() == target.rows.width * target.rows.height) {
    task.results.push_back({address_of(target.start), target.span()});
  }
  if (const hipError_t error = streams.submit(ordering.stream, std::move(task), description))
    return error;
  return waits ? streams.synchronize(ordering.stream) : hipSuccess;
}

hipError_t copy_rows(Runtime& runtime, void* to, std::size_t to_pitch, const void* from,
                     std::size_t from_pitch, Rows rows, hipMemcpyKind kind, Ordering ordering) {
  const bool within_device = kind == hipMemcpyDeviceToDevice || kind == hipMemcpyDeviceToDeviceNoCU;
  if (kind > hipMemcpyDefault && !within_device) return hipErrorInvalidMemcpyDirection;
  if (rows.width > to_pitch || rows.width > from_pitch) return hipErrorInvalidPitchValue;
  const Side target{to, to_pitch, rows, within_device || kind == hipMemcpyHostToDevice};
  const Side source{from, from_pitch, rows, within_device || kind == hipMemcpyDeviceToHost};
  return submit_move(runtime, {target, source}, ordering);
}

hipError_t copy_2d(void* to, std::size_t to_pitch, const void* from, std::size_t from_pitch,
                   Rows rows, hipMemcpyKind kind, Ordering ordering) {
  return api_call([&](Runtime& runtime) {
    return copy_rows(runtime, to, to_pitch, from, from_pitch, rows, kind, ordering);
  });
}

hipError_t copy(void* to, const void* from, std::size_t bytes, hipMemcpyKind kind,
                Ordering ordering) {
  return copy_2d(to, bytes, from, bytes, {bytes, 1}, kind, ordering);
}

hipError_t fill(void* to, int value, std::size_t count, Ordering ordering,
                unsigned item_bytes = 1) {
  return api_call([&](Runtime& runtime) {
    std::size_t bytes = 0;
    if (__builtin_mul_overflow(count, item_bytes, &bytes)) return hipErrorInvalidValue;
    return submit_move(runtime, {{to, bytes, {bytes, 1}, true}, std::nullopt, value, item_bytes},
                       ordering);
  });
}

/// Finds `bytes` at `offset` in a device variable.
hipError_t locate(const void* symbol, std::size_t offset, std::size_t bytes, void** address) {
  return api_call([&](Runtime& runtime) {
    const Region* variable = runtime.device.find_variable(symbol);
    if (variable == nullptr) return hipErrorInvalidSymbol;
    if (!variable->contains(variable->start + offset, bytes)) return hipErrorInvalidValue;
    return answer(address, pointer_to(variable->start + offset));
  });
}

hipError_t copy_to_symbol(const void* symbol, const void* from, std::size_t bytes,
                          std::size_t offset, hipMemcpyKind kind, Ordering ordering) {
  void* to = nullptr;
  if (const hipError_t error = locate(symbol, offset, bytes, &to)) return error;
  return copy(to, from, bytes, kind, ordering);
}

hipError_t copy_from_symbol(void* to, const void* symbol, std::size_t bytes, std::size_t offset,
                            hipMemcpyKind kind, Ordering ordering) {
  void* from = nullptr;
  if (const hipError_t error = locate(symbol, offset, bytes, &from)) return error;
  return copy(to, from, bytes, kind, ordering);
}

}  // namespace
}  // namespace hipemu

using namespace hipemu;

hipError_t hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind) {
  return copy(dst, src, sizeBytes, kind, Ordering::blocking());
}

hipError_t hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind,
                          hipStream_t stream) {
  return copy(dst, src, sizeBytes, kind, Ordering::queued_on(stream));
}

hipError_t hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind,
                               hipStream_t stream) {
  return copy(dst, src, sizeBytes, kind, Ordering::waiting_for(stream));
}

hipError_t hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
  return copy_2d(dst, dpitch, src, spitch, {width, height}, kind, Ordering::blocking());
}

hipError_t hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width,
                            size_t height, hipMemcpyKind kind, hipStream_t stream) {
  return copy_2d(dst, dpitch, src, spitch, {width, height}, kind, Ordering::queued_on(stream));
}

hipError_t hipMemset(void* dst, int value, size_t sizeBytes) {
  return fill(dst, value, sizeBytes, Ordering::blocking());
}

hipError_t hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t stream) {
  return fill(dst, value, sizeBytes, Ordering::queued_on(stream));
}

hipError_t hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count) {
  return fill(dest, value, count, Ordering::blocking(), sizeof(value));
}

hipError_t hipMemsetD16Async(hipDeviceptr_t dest, unsigned short value, size_t count,
                             hipStream_t stream) {
  return fill(dest, value, count, Ordering::queued_on(stream), sizeof(value));
}

hipError_t hipMemsetD32(hipDeviceptr_t dest, int value, size_t count) {
  return fill(dest, value, count, Ordering::blocking(), sizeof(value));
}

hipError_t hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t stream) {
  return fill(dst, value, count, Ordering::queued_on(stream), sizeof(value));
}

hipError_t hipGetSymbolAddress(void** devPtr, const void* symbol) {
  return locate(symbol, 0, 0, devPtr);
}

hipError_t hipGetSymbolSize(size_t* size, const void* symbol) {
  return api_call([&](Runtime& runtime) {
    const Region* variable = runtime.device.find_variable(symbol);
    return variable == nullptr ? hipErrorInvalidSymbol : answer(size, variable->size);
  });
}

hipError_t hipMemcpyToSymbol(const void* symbol, const void* src, size_t sizeBytes, size_t offset,
                             hipMemcpyKind kind) {
  return copy_to_symbol(symbol, src, sizeBytes, offset, kind, Ordering::blocking());
}

hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t sizeBytes,
                                  size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  return copy_to_symbol(symbol, src, sizeBytes, offset, kind, Ordering::queued_on(stream));
}

hipError_t hipMemcpyFromSymbol(void* dst, const void* symbol, size_t sizeBytes, size_t offset,
                               hipMemcpyKind kind) {
  return copy_from_symbol(dst, symbol, sizeBytes, offset, kind, Ordering::blocking());
}

hipError_t hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t sizeBytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream) {
  return copy_from_symbol(dst, symbol, sizeBytes, offset, kind, Ordering::queued_on(stream));
}
