// hipcub::par: where Thrust's algorithms go with it, and what they give.
#include "hipcub/thrust.hpp"

#include <thrust/execution_policy.h>
#include <thrust/fill.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/retag.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <thrust/sort.h>
#include <thrust/system_error.h>
#include <thrust/tuple.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "hipcub/iterator/cache_modified_output_iterator.hpp"
#include "test/support/support.hpp"
#include "test/thrust/vector_iterators.hpp"

namespace test {

// DeviceReplace is specialised for this item type below, to record its calls.
enum class Spy : int {};

struct Record {
  int calls = 0;
  std::ptrdiff_t count = 0;
  hipStream_t stream = nullptr;
  hipError_t result = hipSuccess;
};
static Record record;

static hipError_t note_call(std::ptrdiff_t count, hipStream_t stream) {
  record = {record.calls + 1, count, stream, record.result};
  return record.result;
}

struct IsNegative {
  template <class T>
  HIPCUB_HOST_DEVICE bool operator()(T item) const {
    return int(item) < 0;
  }
};

}  // namespace test

#define SPY_ON(function, Predicate, ...)                                                   \
  template <>                                                                              \
  hipError_t hipcub::DeviceReplace::function(__VA_ARGS__, std::ptrdiff_t count, Predicate, \
                                             test::Spy, hipStream_t stream) {              \
    return test::note_call(count, stream);                                                 \
  }
SPY_ON(ReplaceIf, hipcub::detail::EqualsValue<test::Spy>, test::Spy*, test::Spy*)
SPY_ON(ReplaceIf, test::IsNegative, test::Spy*, test::Spy*)
SPY_ON(ReplaceCopyIf, hipcub::detail::EqualsValue<test::Spy>, test::Spy*, test::Spy*)
SPY_ON(ReplaceCopyIf, test::IsNegative, test::Spy*, test::Spy*)
SPY_ON(ReplaceCopyIf, test::IsNegative, test::Spy*, test::Spy*, test::Spy*)

// A user's policy, with its own versions of the algorithms.
namespace user {

static int calls = 0;

struct Policy : thrust::device_execution_policy<Policy> {
  template <class... Arguments>
  friend void replace(Policy& /*policy*/, Arguments... /*arguments*/) {
    ++calls;
  }
  template <class... Arguments>
  friend void replace_if(Policy& /*policy*/, Arguments... /*arguments*/) {
    ++calls;
  }
  template <class Iterator, class... Arguments>
  friend Iterator replace_copy(Policy& /*policy*/, Iterator first, Arguments... /*arguments*/) {
    ++calls;
    return first;
  }
  template <class Iterator, class... Arguments>
  friend Iterator replace_copy_if(Policy& /*policy*/, Iterator first, Arguments... /*arguments*/) {
    ++calls;
    return first;
  }
};

}  // namespace user

namespace test {
namespace {

using Ints = std::vector<int>;

// Makes each of the six calls, through `around(call)`. There is one policy, or none.
template <class Iterator, class Around, class... Policy>
void each_algorithm(Iterator first, Iterator last, Around around, Policy... policy) {
  using thrust::replace_copy_if;
  const Spy value{};
  around([&] { thrust::replace(policy..., first, last, value, value); });
  around([&] { thrust::replace_if(policy..., first, last, IsNegative{}, value); });
  around([&] { thrust::replace_if(policy..., first, last, first, IsNegative{}, value); });
  around([&] { thrust::replace_copy(policy..., first, last, first, value, value); });
  around([&] { replace_copy_if(policy..., first, last, first, IsNegative{}, value); });
  around([&] { replace_copy_if(policy..., first, last, first, first, IsNegative{}, value); });
}

// The code of the thrust::system_error that `call` throws.
int error_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const thrust::system_error& error) {
    return error.code().value();
  }
  return hipSuccess;
}

struct CountingAllocator {
  using value_type = char;

  char* allocate(std::ptrdiff_t bytes) {
    char* memory = nullptr;
    check(hipMalloc(&memory, bytes));
    ++allocations;
    return memory;
  }
  void deallocate(char* memory, size_t /*bytes*/) { EXPECT_EQ(hipFree(memory), hipSuccess); }

  int allocations = 0;
};

class ThrustPolicy : public testing::Test {
 protected:
  void SetUp() override {
    record = {};
    check(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  }
  void TearDown() override { check(hipStreamDestroy(stream)); }

  hipStream_t stream = nullptr;
  const Buffer<Spy> spies = output<Spy>(7);
  Spy* const first = spies.get();
};

TEST_F(ThrustPolicy, ReachesDeviceReplaceOnItsStream) {
  bool is_on_stream = false;
  const auto expect_call = [&](auto call) {
    record = {};
    call();
    EXPECT_EQ(record.calls, 1);
    EXPECT_EQ(record.count, 7);
    EXPECT_EQ(record.stream == stream, is_on_stream);
  };
  CountingAllocator allocator;
  each_algorithm(first, first + 7, expect_call, hipcub::par);
  each_algorithm(first, first + 7, expect_call, hipcub::par(allocator));
  is_on_stream = true;
  each_algorithm(first, first + 7, expect_call, hipcub::par.on(stream));
  each_algorithm(first, first + 7, expect_call, hipcub::par(allocator).on(stream));
}

TEST_F(ThrustPolicy, ThrowsTheErrorOfDeviceReplace) {
  record.result = hipErrorOutOfMemory;
  const auto expect_error = [](auto call) { EXPECT_EQ(error_of(call), hipErrorOutOfMemory); };
  each_algorithm(first, first + 7, expect_error, hipcub::par);
}

TEST_F(ThrustPolicy, AnEmptyRangeQueuesNothing) {
  each_algorithm(first, first, [](auto call) { call(); }, hipcub::par);
  EXPECT_EQ(record.calls, 0);
}

TEST_F(ThrustPolicy, AUsersPolicyOrTagReachesTheirs) {
  const auto expect_theirs = [](auto call) {
    user::calls = 0;
    call();
    EXPECT_EQ(user::calls, 1);
  };
  each_algorithm(first, first + 7, expect_theirs, user::Policy{});
  const auto tagged = thrust::retag<user::Policy>(begin_of(spies));
  each_algorithm(tagged, tagged + 7, expect_theirs);
  EXPECT_EQ(record.calls, 0);
}

TEST_F(ThrustPolicy, ThrustsOwnPolicyStaysWithThrust) {
  const auto items = in_out(std::vector{Spy{1}, Spy{-2}});
  thrust::replace_if(thrust::device, items.get(), items.get() + 2, IsNegative{}, Spy{5});
  EXPECT_EQ(items.read(), (std::vector{Spy{1}, Spy{5}}));
  EXPECT_EQ(record.calls, 0);
}

// Work on a stream that is being captured does not run, and waiting for that stream is an error.
TEST_F(ThrustPolicy, QueuesOnItsStreamAndWaitsForIt) {
  const auto items = in_out(Ints{1, 2, 1});
  const auto policy = hipcub::par.on(stream);
  const std::function<void()> calls[] = {
      [&] { thrust::replace(policy, begin_of(items), end_of(items), 1, 9); },
      [&] { thrust::replace_copy(policy, begin_of(items), end_of(items), begin_of(items), 1, 9); },
      [&] { thrust::fill(policy, begin_of(items), end_of(items), 9); }};
  for (const auto& call : calls) {
    restore_buffers();
    call();
    EXPECT_EQ(items.read()[2], 9);

    restore_buffers();
    check(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_NE(error_of(call), hipSuccess);
    hipGraph_t graph = nullptr;
    EXPECT_NE(hipStreamEndCapture(stream, &graph), hipSuccess);
    static_cast<void>(hipGetLastError());
    check(hipDeviceSynchronize());
    EXPECT_EQ(items.read(), (Ints{1, 2, 1}));
  }
}

TEST_F(ThrustPolicy, RefusesARangeThatEndsBeforeItBegins) {
  const auto items = input(Ints{1, 2, 1});
  EXPECT_EQ(error_of([&] { thrust::replace(hipcub::par, end_of(items), begin_of(items), 1, 9); }),
            hipErrorInvalidValue);
  inspect_buffers();
}

TEST_F(ThrustPolicy, TheSampleOfTheDocs) {
  thrust::device_vector<int> items = std::vector<int>{3, -1, 4, -1};
  check(hipDeviceSynchronize());
  thrust::replace(hipcub::par.on(stream), items.begin(), items.end(), -1, 0);  // DeviceReplace
  thrust::sort(hipcub::par.on(stream), items.begin(), items.end());  // The vendor's Thrust
  EXPECT_EQ(read(items), (Ints{0, 0, 3, 4}));
}

TEST_F(ThrustPolicy, OtherAlgorithmsUseItsAllocator) {
  const auto items = input(Ints{3, 4, 5});
  CountingAllocator allocator;
  EXPECT_EQ(thrust::reduce(hipcub::par(allocator), begin_of(items), end_of(items)), 12);
  EXPECT_GT(allocator.allocations, 0);
}

TEST_F(ThrustPolicy, GivesThrustsResults) {
  const auto policy = hipcub::par.on(stream);
  for (const int count : {0, 1, 5000}) {
    SCOPED_TRACE(count);
    const auto items = random_integers<int>(count, -3, 3);
    const auto marks = random_integers<int8_t>(count, -1, 1);
    Ints by_value = items;
    Ints by_item = items;
    Ints by_mark = items;
    std::replace(by_value.begin(), by_value.end(), 2, 9);
    std::replace_if(by_item.begin(), by_item.end(), IsNegative{}, 9);
    for (int i = 0; i < count; ++i) by_mark[i] = marks[i] < 0 ? 9 : items[i];

    const auto data = in_out(items);
    const auto stencil = input(marks);
    const auto out = output<int>(count);
    const auto expect = [](const Buffer<int>& buffer, const Ints& expected) {
      EXPECT_TRUE(equal(buffer.read(), expected));
      inspect_buffers();
      restore_buffers();
    };
    const auto from = begin_of(data);
    const auto to = end_of(data);
    restore_buffers();
    thrust::replace(policy, from, to, 2, 9);
    expect(data, by_value);
    thrust::replace_if(policy, from, to, IsNegative{}, 9);
    expect(data, by_item);
    thrust::replace_if(policy, from, to, cbegin_of(stencil), IsNegative{}, 9);
    expect(data, by_mark);
    EXPECT_TRUE(thrust::replace_copy(policy, from, to, begin_of(out), 2, 9) == end_of(out));
    expect(out, by_value);
    EXPECT_TRUE(thrust::replace_copy_if(policy, from, to, begin_of(out), IsNegative{}, 9) ==
                end_of(out));
    expect(out, by_item);
    EXPECT_TRUE(thrust::replace_copy_if(policy, from, to, cbegin_of(stencil), begin_of(out),
                                        IsNegative{}, 9) == end_of(out));
    expect(out, by_mark);

    const thrust::discard_iterator<> discard(3);
    EXPECT_EQ(thrust::replace_copy(policy, from, to, discard, 2, 9) - discard, count);
    EXPECT_EQ(
        thrust::replace_copy_if(policy, from, to, cbegin_of(stencil), discard, IsNegative{}, 9) -
            discard,
        count);
    expect(data, items);
  }
}

TEST_F(ThrustPolicy, TakesZippedItemsAndPlaceholders) {
  const auto left = in_out(Ints{1, 1, 2});
  const auto right = in_out(Ints{5, 6, 5});
  const auto pairs = thrust::make_zip_iterator(thrust::make_tuple(begin_of(left), begin_of(right)));
  thrust::replace(hipcub::par, pairs, pairs + 3, thrust::make_tuple(1, 5),
                  thrust::make_tuple(7, 8));
  EXPECT_EQ(left.read(), (Ints{7, 1, 2}));
  EXPECT_EQ(right.read(), (Ints{8, 6, 5}));

  thrust::replace_if(hipcub::par, left.get(), left.get() + 3, thrust::counting_iterator<int>(0),
                     thrust::placeholders::_1 > 1, 0);
  EXPECT_EQ(left.read(), (Ints{7, 1, 0}));
}

// 2^24 + 1 is no float, and 0.5 no int.
TEST_F(ThrustPolicy, NeitherValueGoesThroughTheOthersType) {
  const auto items = input(Ints{(1 << 24) + 1, -1});
  const auto out = output<double>(2);
  const std::vector<double> expected{(1 << 24) + 1, 0.5};
  thrust::replace_copy_if(hipcub::par, begin_of(items), end_of(items), out.get(), IsNegative{},
                          0.5F);
  EXPECT_EQ(out.read(), expected);

  restore_buffers();
  const hipcub::CacheModifiedOutputIterator<hipcub::STORE_DEFAULT, double> untyped(out.get());
  thrust::replace_copy_if(hipcub::par, begin_of(items), end_of(items), untyped, IsNegative{}, 0.5F);
  EXPECT_EQ(out.read(), expected);
}

__global__ void replace_in_rows(int* items, int* copies) {
  int* const row = items + 3 * threadIdx.x;
  thrust::replace(hipcub::par, row, row + 3, 1, 9);
  thrust::replace_copy_if(hipcub::par, row, row + 3, copies + 3 * threadIdx.x, IsNegative{}, 0);
}

TEST_F(ThrustPolicy, InAKernelEachThreadWorksAlone) {
  const auto items = in_out(Ints{1, -2, 3, 4, 1, -1});
  const auto copies = output<int>(6);
  replace_in_rows<<<1, 2>>>(items.get(), copies.get());
  check(hipDeviceSynchronize());
  EXPECT_EQ(items.read(), (Ints{9, -2, 3, 4, 9, -1}));
  EXPECT_EQ(copies.read(), (Ints{9, 0, 3, 4, 9, 0}));
}

}  // namespace
}  // namespace test
