// Copies and fills.
#include "runtime/runtime.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

/// How a transfer is ordered with other work.
struct Ordering {
  static Ordering blocking() { return {nullptr, true, true}; }
  static Ordering queued_on(hipStream_t stream) { return {stream, false, false}; }
  static Ordering waiting_for(hipStream_t stream) { return {stream, true, false}; }

  hipStream_t stream;
  bool waits;
  bool is_device_wide;
};

/// One side of a transfer.
struct Range {
  /// A range must not leave its allocation. One that lies in none can only be host memory.
  bool is_valid(const AddressSpace& memory) const {
    if (memory.holds(start, bytes)) return true;
    return start != nullptr && !is_on_device && memory.find(address_of(start)) == nullptr;
  }

  const void* start;
  std::size_t bytes;
  bool is_on_device;
};

/// Checks the ranges now and again when `work` runs, since a graph can outlive its memory.
hipError_t transfer(Runtime& runtime, Ordering ordering, const std::vector<Range>& ranges,
                    Task work) {
  if (ordering.waits) {
    const hipError_t error = ordering.is_device_wide ? runtime.streams.check_blocking_transfer()
                                                     : runtime.streams.synchronize(ordering.stream);
    if (error != hipSuccess) return error;
  }
  const AddressSpace& memory = runtime.device.memory();
  std::vector<Range> on_device;
  for (const Range& range : ranges) {
    if (range.bytes == 0) return hipSuccess;
    if (!range.is_valid(memory)) return hipErrorInvalidValue;
    if (memory.holds(range.start, range.bytes)) on_device.push_back(range);
  }
  return runtime.streams.submit(ordering.stream, [&memory, on_device, work = std::move(work)] {
    for (const Range& range : on_device) {
      if (memory.holds(range.start, range.bytes)) continue;
      fatal(format("bad address: a graph copies or fills %zu bytes at %s", range.bytes,
                   memory.describe(address_of(range.start)).c_str()));
    }
    work();
  });
}

/// `height` rows of `width` bytes, whose starts are a pitch apart.
struct Rows {
  std::size_t span(std::size_t pitch) const {
    return width == 0 || height == 0 ? 0 : (height - 1) * pitch + width;
  }

  std::size_t width;
  std::size_t height;
};

hipError_t copy_rows(Runtime& runtime, void* to, std::size_t to_pitch, const void* from,
                     std::size_t from_pitch, Rows rows, hipMemcpyKind kind, Ordering ordering) {
  const bool within_device = kind == hipMemcpyDeviceToDevice || kind == hipMemcpyDeviceToDeviceNoCU;
  if (kind > hipMemcpyDefault && !within_device) return hipErrorInvalidMemcpyDirection;
  if (rows.width > to_pitch || rows.width > from_pitch) return hipErrorInvalidPitchValue;
  const Range target{to, rows.span(to_pitch), within_device || kind == hipMemcpyHostToDevice};
  const Range source{from, rows.span(from_pitch), within_device || kind == hipMemcpyDeviceToHost};
  return transfer(runtime, ordering, {target, source}, [=, &runtime] {
    const u64 bytes = rows.width * rows.height;
    runtime.device.counters().add_launch("(copy)", {0, bytes, bytes});
    for (std::size_t row = 0; row < rows.height; ++row) {
      std::memmove(static_cast<std::byte*>(to) + row * to_pitch,
                   static_cast<const std::byte*>(from) + row * from_pitch, rows.width);
    }
  });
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

hipError_t fill(void* to, int value, std::size_t bytes, Ordering ordering) {
  return api_call([&](Runtime& runtime) {
    return transfer(runtime, ordering, {{to, bytes, true}}, [=, &runtime] {
      runtime.device.counters().add_launch("(fill)", {0, 0, bytes});
      std::memset(to, value, bytes);
    });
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
