// Runs every device call under test in the same way, on buffers that it watches.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <type_traits>
#include <vector>

#include "hipcub/config.hpp"
#include "test/support/one_target.hpp"

// The parameters of a Call, so that a test need only write the call itself.
#define DEVICE_CALL(...) \
  [&](void* temp, size_t& temp_bytes, hipStream_t stream) { return __VA_ARGS__; }

// The same, for a call whose work is the variable `count`. The harness also tries other values.
#define COUNTED_CALL(count, ...)                                                   \
  test::CountedCall(count, [&](void* temp, size_t& temp_bytes, hipStream_t stream, \
                               std::decay_t<decltype(count)> count) { return __VA_ARGS__; })

// Runs `function(arguments..., stream)` in its two forms, with and without storage.
#define RUN_BOTH_FORMS(verify, function, ...)                                              \
  do {                                                                                     \
    run(DEVICE_CALL(function(temp, temp_bytes, __VA_ARGS__, stream)), verify);             \
    run_without_storage([&](hipStream_t stream) { return function(__VA_ARGS__, stream); }, \
                        verify);                                                           \
  } while (false)

namespace test {

// Throws if the runtime reports an error.
void check(hipError_t error);

// Device memory between guard zones. While it lives, the harness restores it before each run of a
// call and inspects it afterwards.
class RawBuffer {
 public:
  enum class Access { kReadOnly, kWritable };

  // Without `contents` it holds garbage.
  RawBuffer(const void* contents, size_t bytes, Access access);
  RawBuffer(const RawBuffer&) = delete;
  RawBuffer& operator=(const RawBuffer&) = delete;
  ~RawBuffer();

  void* data() const;
  size_t bytes() const;
  void download(void* destination) const;

  // For iterators to set when they are used outside the buffer. It lies in a guard zone.
  unsigned char* violation_flag() const { return allocation_; }

  // Whether the bytes from `first` on are as they started out.
  bool is_untouched_from(size_t first) const;

  void restore() const;
  void expect_undamaged() const;

 private:
  bool unchanged(size_t offset, size_t count) const;

  std::vector<unsigned char> image_;  // The contents and the guard zones, as they start out.
  unsigned char* allocation_ = nullptr;
  Access access_;
};

template <class T>
class Buffer : public RawBuffer {
 public:
  using RawBuffer::RawBuffer;

  T* get() const { return static_cast<T*>(data()); }
  size_t size() const { return bytes() / sizeof(T); }

  std::vector<T> read() const {
    std::vector<T> items(size());
    download(static_cast<void*>(items.data()));
    return items;
  }
};

// The call must leave it unchanged.
template <class T>
Buffer<T> input(const std::vector<T>& items) {
  return {static_cast<const void*>(items.data()), items.size() * sizeof(T),
          RawBuffer::Access::kReadOnly};
}

template <class T>
Buffer<T> in_out(const std::vector<T>& items) {
  return {static_cast<const void*>(items.data()), items.size() * sizeof(T),
          RawBuffer::Access::kWritable};
}

template <class T>
Buffer<T> output(size_t count) {
  return {nullptr, count * sizeof(T), RawBuffer::Access::kWritable};
}

// Of all buffers that are alive.
void restore_buffers();
void inspect_buffers();

// Runs `trial` as the library routes its calls. In a suite that includes every_route.hpp it then
// runs it again for each other route that can take one of those calls. `run` does this itself.
void on_every_route(const std::function<void()>& trial);

using Call = std::function<hipError_t(void* temp, size_t& temp_bytes, hipStream_t stream)>;

// Checks that the size query queues no work and that one byte less is refused. Then runs the call
// with storage of exactly that size at an odd address: on a stream of its own, after a failed
// allocation, and from a graph. After each run it checks the buffers, and calls `verify`. On small
// buffers it also checks that the call does not lose the error of a failed launch.
void run(const Call& call, const std::function<void()>& verify);

struct CountedCall {
  template <class Count, class Function>
  CountedCall(Count given, Function function)
      : count(int64_t(given)),
        largest_count(int64_t(std::min<uint64_t>(std::numeric_limits<Count>::max(), 1ULL << 40))),
        call([=](void* temp, size_t& temp_bytes, hipStream_t stream, int64_t other) {
          return function(temp, temp_bytes, stream, Count(other));
        }) {}

  int64_t count;
  int64_t largest_count;
  std::function<hipError_t(void* temp, size_t& temp_bytes, hipStream_t stream, int64_t count)> call;
};

// Checks that storage which was queried for a count serves every smaller one.
void expect_storage_never_shrinks(const CountedCall& counted);

// That check, and `run`.
void run(const CountedCall& counted, const std::function<void()>& verify);

// The same runs for the form of a call that takes no storage.
void run_without_storage(const std::function<hipError_t(hipStream_t stream)>& call,
                         const std::function<void()>& verify);

// A single-call form only wraps the two-phase one, so the shared checks try it on small inputs.
inline constexpr int kMostItemsForSingleCall = 20'000;

// Checks that both phases refuse the call and queue no work, and that the query still sets a size.
void expect_refused(const Call& call);

size_t storage_bytes(const Call& call);

// Sizes that only a real GPU can take in a test's time are skipped on the emulator.
bool is_emulated();

int hardware_warp_threads();

}  // namespace test
