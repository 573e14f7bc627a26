// rocPRIM keeps its own look-back state internal, and sizes it by the current device's waves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/platform/fence.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

/// What a tile of a single-pass scan has published.
enum ScanTileStatus {
  SCAN_TILE_OOB,           ///< There is no such tile: it is before the first.
  SCAN_TILE_INVALID = 99,  ///< Nothing yet.
  SCAN_TILE_PARTIAL,       ///< The combination of its own items.
  SCAN_TILE_INCLUSIVE,     ///< The combination of all items up to its end.
};

/// What else becomes visible when a tile publishes a value.
enum class MemoryOrder {
  relaxed,          ///< Only the value.
  acquire_release,  ///< Also the earlier writes of the publishing thread.
};

/// The device memory in which the tiles of a single-pass scan publish their results. Size it with
/// `AllocationSize`, give it memory with `Init`, and clear it with `InitializeStatus`. Kernels take
/// it by value.
template <class T, bool SINGLE_WORD = true>
class ScanTileState {
  // A small value shares an atomic word with its status, and so needs no fence.
  static constexpr bool kPacked = SINGLE_WORD && sizeof(T) <= 4;

 public:
  using StatusValueT = T;                         ///< The type of a published value.
  using StatusWord = uint32_t;                    ///< Holds a ScanTileStatus.
  static constexpr int TILE_STATUS_PADDING = 32;  ///< How many tiles a look-back reads at once.

  /// Sets `temp_storage_bytes` to the size of the memory for that many tiles.
  HIPCUB_HOST_DEVICE static hipError_t AllocationSize(int num_tiles, size_t& temp_storage_bytes) {
    if (num_tiles < 0) return hipErrorInvalidValue;
    temp_storage_bytes = ScanTileState().place(num_tiles, nullptr) + detail::kStorageAlignment;
    return hipSuccess;
  }

  /// Takes device memory of at least `AllocationSize` bytes.
  HIPCUB_HOST_DEVICE hipError_t Init(int num_tiles, void* d_temp_storage,
                                     size_t temp_storage_bytes) {
    size_t needed = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(AllocationSize(num_tiles, needed));
    if (d_temp_storage == nullptr || temp_storage_bytes < needed) return hipErrorInvalidValue;
    place(num_tiles, reinterpret_cast<void*>(
                         detail::align_storage(reinterpret_cast<uintptr_t>(d_temp_storage))));
    return hipSuccess;
  }

  /// Marks every tile as having published nothing. Call it in a kernel of its own before the scan,
  /// with a thread for each tile.
  HIPCUB_DEVICE void InitializeStatus(int num_tiles) {
    const unsigned tile = blockIdx.x * blockDim.x + threadIdx.x;
    if (tile < unsigned(num_tiles)) words_[tile] = SCAN_TILE_INVALID;
  }

  /// Publishes the combination of the tile's own items.
  template <MemoryOrder Order = MemoryOrder::relaxed>
  HIPCUB_DEVICE void SetPartial(int tile, T aggregate) {
    publish<Order>(tile, SCAN_TILE_PARTIAL, aggregate);
  }

  /// Publishes the combination of all items up to the tile's end.
  template <MemoryOrder Order = MemoryOrder::relaxed>
  HIPCUB_DEVICE void SetInclusive(int tile, T inclusive_prefix) {
    publish<Order>(tile, SCAN_TILE_INCLUSIVE, inclusive_prefix);
  }

  /// Waits until the tile has published something. A negative tile is `SCAN_TILE_OOB`.
  template <class Delay = NullType, MemoryOrder Order = MemoryOrder::relaxed>
  HIPCUB_DEVICE void WaitForValid(int tile, StatusWord& status, T& value, Delay /*delay*/ = {}) {
    status = SCAN_TILE_OOB;
    if (tile < 0) return;
    uint64_t word = load_word(tile);
    while (StatusWord(word) == SCAN_TILE_INVALID) {
      __builtin_amdgcn_s_sleep(1);
      word = load_word(tile);
    }
    if (needs_fence(Order)) ::crosscub::detail::acquire_fence();
    status = StatusWord(word);
    if constexpr (kPacked) {
      const auto bits = uint32_t(word >> 32);
      memcpy(static_cast<void*>(&value), &bits, sizeof(T));
    } else {
      value = values_of(status)[tile];
    }
  }

  /// The value of a tile that has published one.
  HIPCUB_DEVICE T LoadValid(int tile) {
    StatusWord status = SCAN_TILE_OOB;
    T value{};
    WaitForValid(tile, status, value);
    return value;
  }

 private:
  HIPCUB_HOST_DEVICE size_t place(int num_tiles, void* storage) {
    detail::StorageParts parts(storage);
    words_ = parts.take<uint64_t>(num_tiles);
    partials_ = parts.take<T>(kPacked ? 0 : num_tiles);
    inclusives_ = parts.take<T>(kPacked ? 0 : num_tiles);
    return parts.bytes();
  }

  HIPCUB_DEVICE static constexpr bool needs_fence(MemoryOrder order) {
    return !kPacked || order == MemoryOrder::acquire_release;
  }

  // Apart, so that a partial is never overwritten while another block reads it.
  HIPCUB_DEVICE T* values_of(StatusWord status) const {
    return status == SCAN_TILE_PARTIAL ? partials_ : inclusives_;
  }

  HIPCUB_DEVICE uint64_t load_word(int tile) const {
    return __hip_atomic_load(words_ + tile, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  }

  template <MemoryOrder Order>
  HIPCUB_DEVICE void publish(int tile, StatusWord status, const T& value) {
    uint32_t bits = 0;
    if constexpr (kPacked) {
      memcpy(&bits, static_cast<const void*>(&value), sizeof(T));
    } else {
      values_of(status)[tile] = value;
    }
    if (needs_fence(Order)) ::crosscub::detail::release_fence();
    __hip_atomic_store(words_ + tile, uint64_t{bits} << 32 | status, __ATOMIC_RELAXED,
                       __HIP_MEMORY_SCOPE_AGENT);
  }

  uint64_t* words_ = nullptr;
  T* partials_ = nullptr;
  T* inclusives_ = nullptr;
};

/// The state of a scan of `KeyValuePair<KeyT, ValueT>`.
template <class ValueT, class KeyT, bool SINGLE_WORD = true>
struct ReduceByKeyScanTileState : ScanTileState<KeyValuePair<KeyT, ValueT>, SINGLE_WORD> {};

END_HIPCUB_NAMESPACE
