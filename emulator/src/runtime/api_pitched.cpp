// Memory in rows and slices, made of the flat and two-dimensional calls.
#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

char* slice_start(const hipPitchedPtr& memory, hipPos corner, std::size_t slice) {
  const std::size_t row = (corner.z + slice) * memory.ysize + corner.y;
  return static_cast<char*>(memory.ptr) + row * memory.pitch + corner.x;
}

bool is_empty(hipExtent box) { return box.width == 0 || box.height == 0 || box.depth == 0; }

/// Checks a whole box at once, so that a bad call changes nothing. Host memory is taken on trust.
bool holds_box(const hipPitchedPtr& memory, hipPos corner, hipExtent box) {
  if (memory.ptr == nullptr || corner.x + box.width > memory.pitch) return false;
  if (box.depth > 1 && corner.y + box.height > memory.ysize) return false;
  const char* first = slice_start(memory, corner, 0);
  const char* last_row =
      slice_start(memory, corner, box.depth - 1) + (box.height - 1) * memory.pitch;
  const LockedRuntime runtime;
  const AddressSpace& space = runtime->device.memory();
  return space.find(address_of(memory.ptr)) == nullptr ||
         space.holds(first, last_row + box.width - first);
}

/// Calls `fill_row(start)` for each row.
template <class FillRow>
hipError_t fill_box(const hipPitchedPtr& memory, hipExtent box, FillRow fill_row) {
  if (is_empty(box)) return hipSuccess;
  if (!holds_box(memory, {}, box)) return note_status(hipErrorInvalidValue);
  for (std::size_t z = 0; z < box.depth; ++z) {
    for (std::size_t y = 0; y < box.height; ++y) {
      if (const hipError_t error = fill_row(slice_start(memory, {0, y, 0}, z))) return error;
    }
  }
  return hipSuccess;
}

/// Calls `copy_slice` with the arguments of hipMemcpy2D for each slice.
template <class CopySlice>
hipError_t copy_box(const hipMemcpy3DParms* copy, CopySlice copy_slice) {
  if (copy == nullptr) return note_status(hipErrorInvalidValue);
  const hipExtent box = copy->extent;
  if (is_empty(box)) return hipSuccess;
  if (!holds_box(copy->dstPtr, copy->dstPos, box) || !holds_box(copy->srcPtr, copy->srcPos, box)) {
    return note_status(hipErrorInvalidValue);
  }
  for (std::size_t z = 0; z < box.depth; ++z) {
    const hipError_t error =
        copy_slice(slice_start(copy->dstPtr, copy->dstPos, z), copy->dstPtr.pitch,
                   slice_start(copy->srcPtr, copy->srcPos, z), copy->srcPtr.pitch, box.width,
                   box.height, copy->kind);
    if (error != hipSuccess) return error;
  }
  return hipSuccess;
}

}  // namespace
}  // namespace hipemu

using namespace hipemu;

hipError_t hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height) {
  if (pitch == nullptr) return note_status(hipErrorInvalidValue);
  if (width > kDeviceMemoryBytes || height >= kDeviceMemoryBytes) {
    return note_status(hipErrorOutOfMemory);
  }
  *pitch = round_up(width, GarbageBuffer::kAlignment);
  return hipMalloc(ptr, *pitch * height);
}

hipError_t hipMalloc3D(hipPitchedPtr* pitchedDevPtr, hipExtent extent) {
  if (pitchedDevPtr == nullptr) return note_status(hipErrorInvalidValue);
  size_t rows = 0;
  if (__builtin_mul_overflow(extent.height, extent.depth, &rows)) {
    return note_status(hipErrorOutOfMemory);
  }
  *pitchedDevPtr = {nullptr, 0, extent.width, extent.height};
  return hipMallocPitch(&pitchedDevPtr->ptr, &pitchedDevPtr->pitch, extent.width, rows);
}

hipError_t hipMemset3D(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent) {
  return fill_box(pitchedDevPtr, extent,
                  [&](void* row) { return hipMemset(row, value, extent.width); });
}

hipError_t hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent,
                            hipStream_t stream) {
  return fill_box(pitchedDevPtr, extent,
                  [&](void* row) { return hipMemsetAsync(row, value, extent.width, stream); });
}

hipError_t hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height) {
  return hipMemset3D({dst, pitch, width, height}, value, {width, height, 1});
}

hipError_t hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width, size_t height,
                            hipStream_t stream) {
  return hipMemset3DAsync({dst, pitch, width, height}, value, {width, height, 1}, stream);
}

hipError_t hipMemcpy3D(const hipMemcpy3DParms* p) { return copy_box(p, hipMemcpy2D); }

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms* p, hipStream_t stream) {
  return copy_box(p, [&](auto... slice) { return hipMemcpy2DAsync(slice..., stream); });
}
