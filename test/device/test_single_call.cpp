// The single-call forms: how they read an environment, and what they do with memory.

#include <algorithm>
#include <cstddef>
#include <functional>
#include <new>
#include <utility>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

using hipcub::DeviceReduce;
namespace execution = hipcub::execution;
namespace determinism = execution::determinism;

class CountingResource {
 public:
  enum class Failure { kNone, kThrow, kNull, kRuntime };

  explicit CountingResource(Failure failure = Failure::kNone) : failure_(failure) {}
  CountingResource(const CountingResource&) = delete;
  CountingResource& operator=(const CountingResource&) = delete;
  ~CountingResource() { EXPECT_EQ(held_, nullptr) << "storage was leaked"; }

  void* allocate(hipStream_t stream, size_t bytes, size_t /*alignment*/) {
    if (failure_ == Failure::kThrow) throw std::bad_alloc();
    if (failure_ == Failure::kNull) return nullptr;
    check(hipMallocAsync(&held_, failure_ == Failure::kRuntime ? size_t{1} << 50 : bytes, stream));
    ++allocations_;
    stream_ = stream;
    bytes_ = bytes;
    return held_;
  }

  void deallocate(hipStream_t stream, void* pointer, size_t bytes, size_t /*alignment*/) {
    EXPECT_EQ(stream, stream_);
    EXPECT_EQ(bytes, bytes_);
    EXPECT_EQ(pointer, held_);
    check(hipFreeAsync(std::exchange(held_, nullptr), stream));
  }

  int allocations() const { return allocations_; }

 private:
  Failure failure_;
  int allocations_ = 0;
  void* held_ = nullptr;
  hipStream_t stream_ = nullptr;
  size_t bytes_ = 0;
};

// A handle that is copied, as most resources are.
struct ResourceHandle {
  CountingResource* resource;

  // NOLINTNEXTLINE(readability-make-member-function-const): a resource's members need not be.
  void* allocate(hipStream_t stream, size_t bytes, size_t alignment) {
    return resource->allocate(stream, bytes, alignment);
  }
  void deallocate(hipStream_t stream, void* pointer, size_t bytes, size_t alignment) const {
    resource->deallocate(stream, pointer, bytes, alignment);
  }
};

struct StreamWrapper {
  hipStream_t stream;
  hipStream_t get() const { return stream; }
};

struct ConvertsToStream {
  hipStream_t stream;
  operator hipStream_t() const { return stream; }
};

struct WithMembers {
  hipStream_t own_stream;
  CountingResource* resource;
  StreamWrapper stream() const { return {own_stream}; }
  CountingResource& get_memory_resource() const { return *resource; }
};

struct WithQueries {
  hipStream_t stream;
  CountingResource* resource;
  hipStream_t query(execution::get_stream_t /*query*/) const { return stream; }
  ResourceHandle query(execution::get_memory_resource_t /*query*/) const { return {resource}; }
};

class SingleCall : public testing::Test {
 protected:
  static constexpr int kCount = 100'000;

  template <class... Env>
  hipError_t sum(const Env&... env) {
    return DeviceReduce::Sum(in_.get(), out_.get(), kCount, env...);
  }

  // The harness captures the call in a graph, which stays empty if it takes another stream.
  template <class MakeEnv>
  void check_sum(MakeEnv make_env) {
    run_without_storage([&](hipStream_t stream) { return sum(make_env(stream)); },
                        [&] { EXPECT_EQ(out_.read()[0], 3 * kCount); });
  }

  template <class MakeEnv>
  void check_resource(MakeEnv make_env) {
    CountingResource resource;
    check_sum([&](hipStream_t stream) { return make_env(stream, resource); });
    EXPECT_EQ(resource.allocations(), 2) << "one on a stream, and one in a graph";
  }

  const Buffer<int> in_ = input(std::vector<int>(kCount, 3));
  const Buffer<int> out_ = output<int>(1);
};

TEST_F(SingleCall, WithoutAStreamTakesTheDefaultOne) {
  const auto check_call = [&](auto... env) {
    restore_buffers();
    ASSERT_EQ(sum(env...), hipSuccess);
    EXPECT_EQ(out_.read()[0], 3 * kCount);
  };
  check_call();
  check_call(nullptr);
  check_call(execution::env<>{});
  check_call(execution::require(determinism::run_to_run));
}

TEST_F(SingleCall, FindsTheStream) {
  check_sum([](hipStream_t stream) { return stream; });
  check_sum([](hipStream_t stream) { return StreamWrapper{stream}; });
  check_sum([](hipStream_t stream) { return ConvertsToStream{stream}; });
  check_sum([](hipStream_t stream) { return execution::prop{execution::get_stream, stream}; });
  check_sum([](hipStream_t stream) {
    return execution::env{execution::require(determinism::gpu_to_gpu),
                          execution::env{execution::env<>{}, StreamWrapper{stream}}, hipStream_t{}};
  });
}

TEST_F(SingleCall, FindsTheMemoryResource) {
  using Resource = CountingResource;
  check_resource([](hipStream_t stream, Resource& resource) {
    return execution::env{stream, std::ref(resource)};
  });
  check_resource([](hipStream_t stream, Resource& resource) {
    return execution::env{ResourceHandle{&resource}, stream};
  });
  check_resource([](hipStream_t stream, Resource& resource) {
    return execution::env{execution::prop{execution::get_memory_resource, std::ref(resource)},
                          stream};
  });
  check_resource(
      [](hipStream_t stream, Resource& resource) { return WithMembers{stream, &resource}; });
  check_resource(
      [](hipStream_t stream, Resource& resource) { return WithQueries{stream, &resource}; });
}

TEST_F(SingleCall, FailedAllocationIsReturnedAndForgotten) {
  using Failure = CountingResource::Failure;
  for (const Failure failure : {Failure::kThrow, Failure::kNull, Failure::kRuntime}) {
    CountingResource resource(failure);
    restore_buffers();
    EXPECT_EQ(sum(ResourceHandle{&resource}), hipErrorOutOfMemory);
    check(hipDeviceSynchronize());
    EXPECT_TRUE(out_.is_untouched_from(0));
    EXPECT_EQ(sum(), hipSuccess);
  }
}

TEST_F(SingleCall, ImpossibleStorageIsReturnedAndForgotten) {
  const auto needs_a_petabyte = [](void* storage, size_t& bytes) {
    if (storage != nullptr) return hipErrorInvalidValue;
    bytes = size_t{1} << 50;
    return hipSuccess;
  };
  EXPECT_EQ(hipcub::detail::with_storage(hipStream_t{}, needs_a_petabyte), hipErrorOutOfMemory);
  EXPECT_EQ(sum(), hipSuccess);
}

TEST_F(SingleCall, FailedCallFreesItsStorage) {
  const auto fails = [](void* storage, size_t& bytes) {
    bytes = 4096;
    return storage == nullptr ? hipSuccess : hipErrorNotSupported;
  };
  CountingResource resource;
  EXPECT_EQ(hipcub::detail::with_storage(ResourceHandle{&resource}, fails), hipErrorNotSupported);
  EXPECT_EQ(resource.allocations(), 1);
}

TEST_F(SingleCall, CallThatFailsHalfwayIsNotRepeated) {
  int runs = 0;
  const auto fails = [&](void* storage, size_t& bytes) {
    if (storage == nullptr) bytes = 4096;
    runs += int{storage != nullptr};
    return storage == nullptr ? hipSuccess : hipErrorInvalidValue;
  };
  EXPECT_EQ(hipcub::detail::with_storage(hipStream_t{}, fails), hipErrorInvalidValue);
  EXPECT_EQ(runs, 1);
}

TEST_F(SingleCall, CallsThatOverlapOnOneStreamGetDifferentStorage) {
  const auto storage_during = [](auto meanwhile) {
    void* given = nullptr;
    check(hipcub::detail::with_storage(hipStream_t{}, [&](void* storage, size_t& bytes) {
      bytes = 4096;
      given = storage;
      if (storage != nullptr) meanwhile();
      return hipSuccess;
    }));
    return given;
  };
  void* inner = nullptr;
  void* const outer = storage_during([&] { inner = storage_during([] {}); });
  EXPECT_NE(inner, nullptr);
  EXPECT_NE(inner, outer);
}

TEST_F(SingleCall, ManyStreamsRunSideBySide) {
  constexpr int kStreams = 40;
  const Buffer<int> sums = output<int>(kStreams);
  check(hipDeviceSynchronize());
  std::vector<int> expected;
  for (int i = 0; i < kStreams; ++i) {
    hipStream_t stream = nullptr;
    check(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    const int count = kCount - 1000 * i;
    EXPECT_EQ(DeviceReduce::Sum(in_.get(), sums.get() + i, count, stream), hipSuccess);
    check(hipStreamDestroy(stream));
    expected.push_back(3 * count);
  }
  check(hipDeviceSynchronize());
  EXPECT_EQ(sums.read(), expected);
}

TEST_F(SingleCall, RefusedCallAllocatesNothing) {
  CountingResource resource;
  EXPECT_EQ(DeviceReduce::Sum(in_.get(), out_.get(), -1, ResourceHandle{&resource}),
            hipErrorInvalidValue);
  EXPECT_EQ(resource.allocations(), 0);
  EXPECT_TRUE(out_.is_untouched_from(0));
}

TEST_F(SingleCall, AsTheManualHasIt) {
  const int* const d_in = in_.get();
  int* const d_out = out_.get();
  CountingResource pool;
  const int count = kCount;
  const auto call = [&](hipStream_t stream) {
    namespace ex = hipcub::execution;
    const auto env = ex::env{stream, std::ref(pool), ex::require(ex::determinism::gpu_to_gpu)};
    const hipError_t error = hipcub::DeviceReduce::Sum(d_in, d_out, count, env);
    return error;
  };
  run_without_storage(call, [&] { EXPECT_EQ(out_.read()[0], 3 * kCount); });
}

// The order that docs/single-call.md states.
template <class T>
T sum_in_fixed_order(std::vector<T> items, T init) {
  if (items.empty()) return init;
  do {
    const size_t threads = std::min((items.size() + 31) / 32, size_t{1} << 18);
    for (size_t i = threads; i < items.size(); ++i) items[i % threads] += items[i];
    items.resize(threads);
  } while (items.size() > 1);
  return init + items[0];
}

struct Square {
  template <class T>
  HIPCUB_HOST_DEVICE T operator()(T item) const {
    return item * item;
  }
};

auto on_any_gpu(hipStream_t stream) {
  return execution::env{stream, execution::require(determinism::gpu_to_gpu)};
}

TEST(SingleCallOnAnyGpu, FloatSumsHaveTheBitsOfTheFixedOrder) {
  for (const int count : {0, 1, 32, 33, 1025, 40'001, (1 << 23) + 12'345}) {
    SCOPED_TRACE(count);
    const std::vector<float> items = random_reals<float>(count, -100, 100);
    const Buffer<float> in = input(items);
    const Buffer<float> out = output<float>(1);
    run_without_storage(
        [&](hipStream_t stream) {
          return DeviceReduce::Sum(in.get(), out.get(), count, on_any_gpu(stream));
        },
        [&] { EXPECT_EQ(out.read()[0], sum_in_fixed_order(items, 0.0F)); });
    if (count > 1025) continue;
    run_without_storage(
        [&](hipStream_t stream) {
          return DeviceReduce::Reduce(in.get(), out.get(), count, hipcub::Sum{}, 0.1F,
                                      on_any_gpu(stream));
        },
        [&] { EXPECT_EQ(out.read()[0], sum_in_fixed_order(items, 0.1F)); });
  }
}

template <class T>
void check_sums_of_squares() {
  for (int count = 20; count < 60; ++count) {
    std::vector<T> items = random_reals<T>(count, -100, 100);
    const Buffer<T> in = input(items);
    const Buffer<T> out = output<T>(1);
    for (T& item : items) item = Square{}(item);
    run_without_storage(
        [&](hipStream_t stream) {
          return DeviceReduce::TransformReduce(in.get(), out.get(), count, hipcub::Sum{}, Square{},
                                               T{0}, on_any_gpu(stream));
        },
        [&] { EXPECT_EQ(out.read()[0], sum_in_fixed_order(items, T{0})); });
  }
}

TEST(SingleCallOnAnyGpu, ProductsAreRoundedBeforeTheyAreAdded) {
  check_sums_of_squares<float>();
  check_sums_of_squares<double>();
}

}  // namespace
}  // namespace test
