// CUDA's cooperative groups. HIP's have other members, and tiles and masks of the wave's width.
#pragma once

#include <type_traits>

#include "fences.h"
#include "hip.h"
#include "large_tiles.h"
#include "warp.h"

namespace crosscub::detail {

// Makes the groups, whose constructors CUDA does not offer.
struct GroupFactory {
  template <class Group, class... Arguments>
  __device__ static Group make(Arguments... arguments) {
    return Group(arguments...);
  }

  // The group's lanes in the caller's warp.
  template <class Group>
  __device__ static unsigned lanes(const Group& group) {
    return group.lanes_;
  }
};

__device__ inline unsigned long long blocks_in_grid() {
  return 1ULL * gridDim.x * gridDim.y * gridDim.z;
}

__device__ inline unsigned long long rank_of_block() {
  return (1ULL * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

__device__ inline unsigned rank_among(unsigned lanes) {
  return __builtin_popcount(lanes & ((1U << warp_lane()) - 1));
}

// The aligned run of `size` lanes that holds the caller.
__device__ inline unsigned tile_lanes(unsigned size) {
  return kWholeWarp >> (32 - size) << (warp_lane() & ~(size - 1));
}

__device__ inline void require_tile_size(unsigned size) {
  if (size != 0 && size <= 32 && (size & (size - 1)) == 0) return;
  printf("tiled_partition: the size must be a power of two up to 32, not %u\n", size);
  __builtin_trap();
}

}  // namespace crosscub::detail

namespace cooperative_groups {

// Any of the groups below, chosen at run time.
class thread_group {
 public:
  __device__ unsigned long long num_threads() const {
    if (kind_ == Kind::lanes) return __builtin_popcount(lanes_);
    if (kind_ == Kind::warps) return tile_size_;
    const unsigned long long blocks = kind_ == Kind::grid ? crosscub::detail::blocks_in_grid() : 1;
    return blocks * crosscub::detail::threads_in_block();
  }
  __device__ unsigned long long size() const { return num_threads(); }

  __device__ unsigned long long thread_rank() const {
    if (kind_ == Kind::lanes) return crosscub::detail::rank_among(lanes_);
    if (kind_ == Kind::warps) return crosscub::detail::rank_in_block() % tile_size_;
    const unsigned long long block = kind_ == Kind::grid ? crosscub::detail::rank_of_block() : 0;
    return block * crosscub::detail::threads_in_block() + crosscub::detail::rank_in_block();
  }

  __device__ void sync() const {
    if (kind_ == Kind::lanes) __syncwarp(lanes_);
    if (kind_ == Kind::warps) crosscub::detail::sync_large_tile(tile_size_);
    if (kind_ == Kind::block) __syncthreads();
    if (kind_ == Kind::grid) crosscub::detail::sync_grid();
  }

 protected:
  enum class Kind { lanes, warps, block, grid };

  friend crosscub::detail::GroupFactory;
  __device__ thread_group(Kind kind, unsigned lanes, unsigned tile_size = 0)
      : kind_(kind), lanes_(lanes), tile_size_(tile_size) {}

  Kind kind_;
  unsigned lanes_;
  unsigned tile_size_;  // Of a tile of several warps.
};

class thread_block : public thread_group {
 public:
  __device__ static unsigned num_threads() { return crosscub::detail::threads_in_block(); }
  __device__ static unsigned size() { return num_threads(); }
  __device__ static unsigned thread_rank() { return crosscub::detail::rank_in_block(); }
  __device__ static void sync() { __syncthreads(); }
  __device__ static dim3 group_index() { return blockIdx; }
  __device__ static dim3 thread_index() { return threadIdx; }
  __device__ static dim3 dim_threads() { return blockDim; }
  __device__ static dim3 group_dim() { return blockDim; }

  // Arriving does not let the others go on early.
  struct arrival_token {};
  __device__ static arrival_token barrier_arrive() { return {}; }
  __device__ static void barrier_wait(arrival_token&& /*token*/) { sync(); }

 protected:
  friend crosscub::detail::GroupFactory;
  __device__ thread_block() : thread_group(Kind::block, crosscub::detail::kWholeWarp) {}
};

// Every launch has clusters of one block.
class cluster_group : public thread_block {
 public:
  __device__ static unsigned num_blocks() { return 1; }
  __device__ static unsigned block_rank() { return 0; }
  __device__ static dim3 dim_blocks() { return {1, 1, 1}; }
  __device__ static dim3 block_index() { return {0, 0, 0}; }
  __device__ static unsigned query_shared_rank(const void* /*address*/) { return 0; }
  template <class T>
  __device__ static T* map_shared_rank(T* address, int /*rank*/) {
    return address;
  }
  using thread_block::barrier_wait;
  __device__ static void barrier_wait() { sync(); }

 private:
  friend crosscub::detail::GroupFactory;
  __device__ cluster_group() {}
};

class grid_group : public thread_group {
 public:
  // Whether the launch was cooperative, which sync() needs.
  __device__ static bool is_valid() { return __ockl_grid_is_valid() != 0; }
  __device__ static unsigned long long num_blocks() { return crosscub::detail::blocks_in_grid(); }
  __device__ static unsigned long long block_rank() { return crosscub::detail::rank_of_block(); }
  __device__ static unsigned long long num_threads() { return num_blocks() * thread_block::size(); }
  __device__ static unsigned long long size() { return num_threads(); }
  __device__ static unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  __device__ static dim3 block_index() { return blockIdx; }
  __device__ static dim3 dim_blocks() { return gridDim; }
  __device__ static dim3 group_dim() { return gridDim; }
  __device__ static dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z};
  }
  __device__ static dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }
  __device__ static unsigned long long num_clusters() { return num_blocks(); }
  __device__ static unsigned long long cluster_rank() { return block_rank(); }
  __device__ static dim3 dim_clusters() { return gridDim; }
  __device__ static dim3 cluster_index() { return blockIdx; }

  using arrival_token = thread_block::arrival_token;
  __device__ static arrival_token barrier_arrive() { return {}; }
  __device__ void barrier_wait(arrival_token&& /*token*/) const { sync(); }

 private:
  friend crosscub::detail::GroupFactory;
  __device__ grid_group() : thread_group(Kind::grid, crosscub::detail::kWholeWarp) {}
};

// Any lanes of one warp, ranked in lane order. Its masks have a bit for each rank.
class coalesced_group : public thread_group {
 public:
  __device__ unsigned num_threads() const { return __builtin_popcount(lanes_); }
  __device__ unsigned size() const { return num_threads(); }
  __device__ unsigned thread_rank() const { return crosscub::detail::rank_among(lanes_); }
  __device__ unsigned meta_group_rank() const { return meta_rank_; }
  __device__ unsigned meta_group_size() const { return meta_size_; }
  __device__ void sync() const { __syncwarp(lanes_); }

  template <class T>
  __device__ T shfl(T value, unsigned rank) const {
    return crosscub::detail::read_lane(lanes_, value, __fns(lanes_, 0, rank % size() + 1));
  }
  template <class T>
  __device__ T shfl_up(T value, unsigned delta) const {
    return shfl(value, thread_rank() - (delta <= thread_rank() ? delta : 0));
  }
  template <class T>
  __device__ T shfl_down(T value, unsigned delta) const {
    return shfl(value, thread_rank() + (delta < size() - thread_rank() ? delta : 0));
  }

  __device__ int any(int predicate) const { return __any_sync(lanes_, predicate); }
  __device__ int all(int predicate) const { return __all_sync(lanes_, predicate); }
  __device__ unsigned ballot(int predicate) const {
    return to_ranks(__ballot_sync(lanes_, predicate));
  }
  template <class T>
  __device__ unsigned match_any(T value) const {
    return to_ranks(__match_any_sync(lanes_, value));
  }
  template <class T>
  __device__ unsigned match_all(T value, int& all_match) const {
    return to_ranks(__match_all_sync(lanes_, value, &all_match));
  }

 protected:
  friend crosscub::detail::GroupFactory;
  __device__ coalesced_group(unsigned lanes, unsigned meta_rank, unsigned meta_size)
      : thread_group(Kind::lanes, lanes), meta_rank_(meta_rank), meta_size_(meta_size) {}

 private:
  __device__ unsigned to_ranks(unsigned chosen) const {
    const unsigned first = __builtin_ctz(lanes_);
    const unsigned run = lanes_ >> first;
    if ((run & (run + 1)) == 0) return chosen >> first;
    unsigned ranks = 0;
    for (unsigned rest = lanes_, bit = 1; rest != 0; rest &= rest - 1, bit *= 2) {
      if ((chosen & rest & -rest) != 0) ranks |= bit;
    }
    return ranks;
  }

  unsigned meta_rank_;
  unsigned meta_size_;
};

namespace details {

template <unsigned Size>
class tile_in_warp : public coalesced_group {
 public:
  __device__ static constexpr unsigned num_threads() { return Size; }
  __device__ static constexpr unsigned size() { return Size; }
  __device__ static unsigned thread_rank() { return crosscub::detail::warp_lane() % Size; }

  template <class T>
  __device__ T shfl(T value, unsigned rank) const {
    return crosscub::detail::read_lane(lanes_, value, crosscub::detail::lane_at(rank, Size));
  }
  template <class T>
  __device__ T shfl_up(T value, unsigned delta) const {
    return crosscub::detail::read_lane(lanes_, value, crosscub::detail::lane_up(delta, Size));
  }
  template <class T>
  __device__ T shfl_down(T value, unsigned delta) const {
    return crosscub::detail::read_lane(lanes_, value, crosscub::detail::lane_down(delta, Size));
  }
  template <class T>
  __device__ T shfl_xor(T value, unsigned bits) const {
    return crosscub::detail::read_lane(lanes_, value, crosscub::detail::lane_xor(bits, Size));
  }

 protected:
  friend crosscub::detail::GroupFactory;
  __device__ tile_in_warp(unsigned meta_rank, unsigned meta_size)
      : coalesced_group(crosscub::detail::tile_lanes(Size), meta_rank, meta_size) {}
};

template <unsigned Size>
class tile_of_warps : public thread_group {
 public:
  __device__ static constexpr unsigned num_threads() { return Size; }
  __device__ static constexpr unsigned size() { return Size; }
  __device__ static unsigned thread_rank() { return crosscub::detail::rank_in_block() % Size; }
  __device__ unsigned meta_group_rank() const { return meta_rank_; }
  __device__ unsigned meta_group_size() const { return meta_size_; }
  __device__ void sync() const { crosscub::detail::sync_large_tile(Size); }

  // All threads name the same rank.
  template <class T>
  __device__ T shfl(T value, unsigned rank) const {
    using namespace crosscub::detail;
    return read_lane(kWholeWarp, exchange_between_warps<Size>(warp_lane() == rank % 32, value),
                     rank / 32 % 32);
  }

  __device__ int any(int predicate) const {
    using namespace crosscub::detail;
    const int in_warp = __any_sync(kWholeWarp, predicate);
    return __any_sync(kWholeWarp, exchange_between_warps<Size>(warp_lane() == 0, in_warp));
  }
  __device__ int all(int predicate) const { return any(predicate == 0) == 0; }

 protected:
  __device__ tile_of_warps(unsigned meta_rank, unsigned meta_size)
      : thread_group(Kind::warps, crosscub::detail::kWholeWarp, Size),
        meta_rank_(meta_rank),
        meta_size_(meta_size) {}

 private:
  unsigned meta_rank_;
  unsigned meta_size_;
};

template <unsigned Size>
using tile_base = std::conditional_t<(Size <= 32), tile_in_warp<Size>, tile_of_warps<Size>>;

}  // namespace details

// A tile that knows its parent's type needs no object to tell its place in the parent.
template <unsigned Size, class Parent = void>
class thread_block_tile : public thread_block_tile<Size> {
 public:
  __device__ static unsigned meta_group_rank() { return Parent::thread_rank() / Size; }
  __device__ static unsigned meta_group_size() { return (Parent::size() + Size - 1) / Size; }

 private:
  friend crosscub::detail::GroupFactory;
  __device__ thread_block_tile() : thread_block_tile<Size>(meta_group_rank(), meta_group_size()) {}
};

template <unsigned Size>
class thread_block_tile<Size, void> : public details::tile_base<Size> {
  static_assert(Size != 0 && Size <= 512 && (Size & (Size - 1)) == 0,
                "A tile's size must be a power of two up to 512: for more, use the block.");

 protected:
  __device__ thread_block_tile(unsigned meta_rank, unsigned meta_size)
      : details::tile_base<Size>(meta_rank, meta_size) {}
};

__device__ inline cluster_group this_cluster() {
  return crosscub::detail::GroupFactory::make<cluster_group>();
}

__device__ inline grid_group this_grid() {
  return crosscub::detail::GroupFactory::make<grid_group>();
}

__device__ inline thread_block this_thread_block() {
  return crosscub::detail::GroupFactory::make<thread_block>();
}

// Before sm_80, NVIDIA's tiles of several warps need this storage. Ours bring their own.
template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};

template <unsigned MaxBlockSize>
__device__ thread_block this_thread_block(block_tile_memory<MaxBlockSize>& /*storage*/) {
  return this_thread_block();
}

__device__ inline coalesced_group coalesced_threads() {
  return crosscub::detail::GroupFactory::make<coalesced_group>(__activemask(), 0, 1);
}

template <unsigned Size, class Parent>
__device__ thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  if constexpr (!std::is_base_of_v<thread_block, Parent>) {
    static_assert(Size <= Parent::size(), "A tile must not be larger than its parent.");
  }
  if constexpr (Size > 32) {
    if (Size < parent.size() || std::is_base_of_v<thread_block, Parent>) {
      parent.sync();  // No thread still waits in an earlier tile.
      *crosscub::detail::arrivals_in_tile(Size) = 0;
      parent.sync();
    }
  }
  return crosscub::detail::GroupFactory::make<thread_block_tile<Size, Parent>>();
}

__device__ inline thread_block_tile<1> this_thread() {
  return tiled_partition<1>(this_thread_block());
}

// The parent's threads in runs of `size`. The last run may be shorter.
__device__ inline coalesced_group tiled_partition(const thread_group& parent, unsigned size) {
  using crosscub::detail::GroupFactory;
  crosscub::detail::require_tile_size(size);
  const unsigned tile = parent.thread_rank() / size;
  return GroupFactory::make<coalesced_group>(__match_any_sync(GroupFactory::lanes(parent), tile),
                                             tile, (parent.size() + size - 1) / size);
}

template <class Label>
__device__ coalesced_group labeled_partition(const coalesced_group& parent, Label label) {
  using crosscub::detail::GroupFactory;
  const unsigned all = GroupFactory::lanes(parent);
  const unsigned own = __match_any_sync(all, (unsigned long long)label);
  const unsigned own_first = own & -own;
  const unsigned firsts = __ballot_sync(all, own_first == 1U << crosscub::detail::warp_lane());
  return GroupFactory::make<coalesced_group>(own, __popc(firsts & (own_first - 1)), __popc(firsts));
}

template <class Label, unsigned Size, class Parent>
__device__ coalesced_group labeled_partition(const thread_block_tile<Size, Parent>& parent,
                                             Label label) {
  return labeled_partition(static_cast<const coalesced_group&>(parent), label);
}

__device__ inline coalesced_group binary_partition(const coalesced_group& parent, bool predicate) {
  using crosscub::detail::GroupFactory;
  const unsigned all = GroupFactory::lanes(parent);
  const unsigned yes = __ballot_sync(all, predicate);
  const bool is_split = yes != 0 && yes != all;
  return GroupFactory::make<coalesced_group>(predicate ? yes : all & ~yes, is_split && predicate,
                                             is_split ? 2 : 1);
}

template <unsigned Size, class Parent>
__device__ coalesced_group binary_partition(const thread_block_tile<Size, Parent>& parent,
                                            bool predicate) {
  return binary_partition(static_cast<const coalesced_group&>(parent), predicate);
}

template <class Group>
__device__ void sync(const Group& group) {
  group.sync();
}

template <class Group>
__device__ auto thread_rank(const Group& group) {
  return group.thread_rank();
}

template <class Group>
__device__ auto group_size(const Group& group) {
  return group.size();
}

template <class Group, class Function, class... Arguments>
__device__ void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__device__ auto invoke_one_broadcast(const Group& group, Function&& function,
                                     Arguments&&... arguments) {
  std::decay_t<decltype(function(static_cast<Arguments&&>(arguments)...))> result{};
  if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
  return group.shfl(result, 0);
}

}  // namespace cooperative_groups
