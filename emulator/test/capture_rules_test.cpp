// What HIP's source forbids while a stream is being captured, and where its versions differ.
#include <functional>
#include <thread>
#include <utility>

#include "support.hpp"

namespace {

constexpr hipError_t kUnsupported = hipErrorStreamCaptureUnsupported;
constexpr hipError_t kInvalidated = hipErrorStreamCaptureInvalidated;
constexpr hipStreamCaptureMode kGlobal = hipStreamCaptureModeGlobal;
constexpr hipStreamCaptureMode kThreadLocal = hipStreamCaptureModeThreadLocal;
constexpr hipStreamCaptureMode kRelaxed = hipStreamCaptureModeRelaxed;

__global__ void append_digit(int* number, int digit) { *number = *number * 10 + digit; }

// The result of a call, and of ending the capture during which it was made.
using Outcome = std::pair<hipError_t, hipError_t>;
constexpr Outcome kAllowed{hipSuccess, hipSuccess};
constexpr Outcome kFatalToBoth{kUnsupported, kInvalidated};

class CaptureRules : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_HIP(hipStreamCreateWithFlags(&captured_, hipStreamNonBlocking));
    ASSERT_HIP(hipStreamCreateWithFlags(&other_, hipStreamNonBlocking));
    ASSERT_HIP(hipEventCreate(&event_));
  }
  void TearDown() override {
    EXPECT_HIP(hipEventDestroy(event_));
    EXPECT_HIP(hipStreamDestroy(other_));
    EXPECT_HIP(hipStreamDestroy(captured_));
    static_cast<void>(hipGetLastError());
  }

  template <class Call>
  static Outcome during(hipStream_t stream, hipStreamCaptureMode mode, Call call) {
    EXPECT_HIP(hipStreamBeginCapture(stream, mode));
    const hipError_t result = call();
    hipGraph_t graph = nullptr;
    const hipError_t ending = hipStreamEndCapture(stream, &graph);
    if (graph != nullptr) EXPECT_HIP(hipGraphDestroy(graph));
    return {result, ending};
  }

  template <class Call>
  static auto on_thread(hipStreamCaptureMode mode, Call call) {
    return [=] {
      hipError_t result = hipSuccess;
      std::thread([&] {
        hipStreamCaptureMode exchanged = mode;
        EXPECT_HIP(hipThreadExchangeStreamCaptureMode(&exchanged));
        EXPECT_EQ(exchanged, kGlobal);
        result = call();
      }).join();
      return result;
    };
  }

  void launch(hipGraph_t graph) const {
    hipGraphExec_t executable = nullptr;
    ASSERT_HIP(hipGraphInstantiateWithFlags(&executable, graph, 0));
    ASSERT_HIP(hipGraphLaunch(executable, captured_));
    ASSERT_HIP(hipStreamSynchronize(captured_));
    EXPECT_HIP(hipGraphExecDestroy(executable));
  }

  hipStream_t captured_ = nullptr;
  hipStream_t other_ = nullptr;
  hipEvent_t event_ = nullptr;
  const DeviceArray<int> number_{std::vector<int>{7}};
};

TEST_F(CaptureRules, BothModesDecideAboutAnUnsafeCall) {
  const auto unsafe = [] { return hipFree(nullptr); };
  EXPECT_EQ(during(captured_, kGlobal, on_thread(kGlobal, unsafe)), kFatalToBoth);
  EXPECT_EQ(during(captured_, kGlobal, on_thread(kThreadLocal, unsafe)), kAllowed);
  EXPECT_EQ(during(captured_, kGlobal, on_thread(kRelaxed, unsafe)), kAllowed);
  EXPECT_EQ(during(captured_, kThreadLocal, on_thread(kGlobal, unsafe)), kAllowed);
  EXPECT_EQ(during(captured_, kThreadLocal, unsafe), kFatalToBoth);
  EXPECT_EQ(hipThreadExchangeStreamCaptureMode(nullptr), hipErrorInvalidValue);
}

TEST_F(CaptureRules, RegisteringAndPoolsAreUnsafe) {
  char byte = 0;
  hipMemPool_t pool = nullptr;
  ASSERT_HIP(hipDeviceGetDefaultMemPool(&pool, 0));
  EXPECT_EQ(during(captured_, kGlobal, [&] { return hipHostRegister(&byte, 1, 0); }), kFatalToBoth);
  EXPECT_EQ(during(captured_, kGlobal, [&] { return hipHostUnregister(&byte); }), kFatalToBoth);
  EXPECT_EQ(during(captured_, kGlobal, [&] { return hipMemPoolTrimTo(pool, 0); }), kFatalToBoth);
}

TEST_F(CaptureRules, NoModeMayWaitForTheDevice) {
  EXPECT_EQ(during(captured_, kRelaxed, on_thread(kRelaxed, hipDeviceSynchronize)), kFatalToBoth);
}

TEST_F(CaptureRules, WaitingForAnotherStreamIsUnsafe) {
  ASSERT_HIP(hipEventRecord(event_, other_));
  ASSERT_HIP(hipStreamSynchronize(other_));
  const std::function<hipError_t()> calls[] = {
      [&] { return hipStreamSynchronize(other_); }, [&] { return hipStreamQuery(other_); },
      [&] { return hipEventSynchronize(event_); }, [&] { return hipEventQuery(event_); }};
  for (const auto& call : calls) {
    EXPECT_EQ(during(captured_, kGlobal, call), kFatalToBoth);
    EXPECT_EQ(during(captured_, kGlobal, on_thread(kThreadLocal, call)), kFatalToBoth);
    EXPECT_EQ(during(captured_, kGlobal, on_thread(kRelaxed, call)), kAllowed);
    EXPECT_EQ(during(captured_, kRelaxed, call), kAllowed);
  }
}

TEST_F(CaptureRules, ABlockingCaptureStopsOtherStreamsOrderedAllocations) {
  void* pointer = nullptr;
  hipMemPool_t pool = nullptr;
  ASSERT_HIP(hipDeviceGetMemPool(&pool, 0));
  const auto allocate = [&] { return hipMallocAsync(&pointer, 4, other_); };
  const auto from_pool = [&] { return hipMallocFromPoolAsync(&pointer, 4, pool, other_); };
  const auto release = [&] { return hipFreeAsync(pointer, other_); };
  constexpr Outcome kRefused{kUnsupported, hipSuccess};
  EXPECT_EQ(during(hipStreamPerThread, kRelaxed, allocate), kRefused);
  EXPECT_EQ(during(hipStreamPerThread, kGlobal, from_pool), kAllowed);
  EXPECT_EQ(during(hipStreamPerThread, kRelaxed, release), kRefused);
  EXPECT_EQ(during(captured_, kGlobal, release), kAllowed);
}

TEST_F(CaptureRules, ABlockingStreamThatJoinsBlocksTheNullStream) {
  const auto ask_after_joining = [&] {
    hipStreamCaptureStatus status{};
    EXPECT_HIP(hipStreamIsCapturing(nullptr, &status));
    EXPECT_HIP(hipEventRecord(event_, captured_));
    EXPECT_HIP(hipStreamWaitEvent(hipStreamPerThread, event_, 0));
    return hipStreamIsCapturing(nullptr, &status);
  };
  EXPECT_EQ(during(captured_, kGlobal, ask_after_joining).first, hipErrorStreamCaptureImplicit);
}

TEST_F(CaptureRules, ANodeCanGoBetweenTwoCapturedOnes) {
  int* number = number_.data();
  ASSERT_HIP(hipStreamBeginCapture(captured_, kGlobal));
  ASSERT_HIP(hipMemsetAsync(number, 0, 4, captured_));
  append_digit<<<1, 1, 0, captured_>>>(number, 2);
  hipStreamCaptureStatus status{};
  hipGraph_t graph = nullptr;
  const hipGraphNode_t* last = nullptr;
  size_t count = 0;
  ASSERT_HIP(hipStreamGetCaptureInfo_v2(captured_, &status, nullptr, &graph, &last, &count));
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(hipGraphDestroy(graph), hipErrorIllegalState);

  hipGraphNode_t first = nullptr;
  hipGraphNodeType type{};
  hipMemsetParams fill{};
  ASSERT_HIP(hipGraphNodeGetDependencies(*last, &first, &count));
  ASSERT_HIP(hipGraphNodeGetType(first, &type));
  EXPECT_EQ(type, hipGraphNodeTypeMemset);
  EXPECT_EQ(hipGraphMemsetNodeGetParams(*last, &fill), hipErrorInvalidValue);
  ASSERT_HIP(hipGraphMemsetNodeGetParams(first, &fill));
  EXPECT_TRUE(fill.dst == number && fill.width * fill.elementSize == 4);

  int digit = 1;
  void* arguments[] = {static_cast<void*>(&number), &digit};
  hipKernelNodeParams kernel{};
  kernel.func = reinterpret_cast<void*>(append_digit);
  kernel.gridDim = kernel.blockDim = 1;
  kernel.kernelParams = arguments;
  hipGraphNode_t middle = nullptr;
  ASSERT_HIP(hipGraphAddKernelNode(&middle, graph, &first, 1, &kernel));
  ASSERT_HIP(hipGraphAddDependencies(graph, &middle, last, 1));
  EXPECT_EQ(hipGraphAddDependencies(graph, &middle, last, 1), hipErrorInvalidValue);
  ASSERT_HIP(hipGraphRemoveDependencies(graph, &first, last, 1));
  EXPECT_EQ(hipGraphRemoveDependencies(graph, &first, last, 1), hipErrorInvalidValue);
  ASSERT_HIP(hipStreamEndCapture(captured_, &graph));
  launch(graph);
  EXPECT_EQ(number_.read()[0], 12);
  ASSERT_HIP(hipGraphDestroy(graph));
  EXPECT_EQ(hipGraphNodeGetType(first, &type), hipErrorInvalidValue);
}

TEST_F(CaptureRules, AGraphThatAllocatesIsInstantiatedOnce) {
  void* pointer = nullptr;
  hipGraph_t graph = nullptr;
  ASSERT_HIP(hipStreamBeginCapture(captured_, kGlobal));
  ASSERT_HIP(hipMallocAsync(&pointer, 4, captured_));
  ASSERT_HIP(hipFreeAsync(pointer, captured_));
  ASSERT_HIP(hipStreamEndCapture(captured_, &graph));
  launch(graph);
  hipGraphExec_t second = nullptr;
  EXPECT_EQ(hipGraphInstantiateWithFlags(&second, graph, 0), hipErrorNotSupported);
  EXPECT_HIP(hipGraphDestroy(graph));
}

using VersionsDeathTest = CaptureRules;

// Runs the expectations of `check` in a process that behaves as that series of ROCm.
template <class Check>
void as_rocm(const char* series, Check check) {
  const NewProcessWith environment("HIPEMU_RUNTIME", series);
  EXPECT_EXIT(
      {
        check();
        std::_Exit(int{testing::Test::HasFailure()});
      },
      testing::ExitedWithCode(0), "")
      << series;
}

TEST_F(VersionsDeathTest, ASuccessErasesTheLastErrorInRocm6) {
  const auto after_a_launch = [&] {
    EXPECT_EQ(hipSetDevice(7), hipErrorInvalidDevice);
    EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
    append_digit<<<1, 1>>>(number_.data(), 1);
    return hipGetLastError();
  };
  as_rocm("6.4", [&] { EXPECT_HIP(after_a_launch()); });
  as_rocm("7.0", [&] { EXPECT_EQ(after_a_launch(), hipErrorInvalidDevice); });
}

TEST_F(VersionsDeathTest, NotReadyIsALastErrorInRocm6) {
  const auto after_a_query = [&] {
    append_digit<<<1, 1, 0, other_>>>(number_.data(), 1);
    EXPECT_EQ(hipStreamQuery(other_), hipErrorNotReady);
    return hipGetLastError();
  };
  as_rocm("6.4", [&] { EXPECT_EQ(after_a_query(), hipErrorNotReady); });
  as_rocm("7.2", [&] { EXPECT_HIP(after_a_query()); });
}

TEST_F(VersionsDeathTest, AnEarlierEventCountsAsCapturedInRocm6) {
  ASSERT_HIP(hipEventRecord(event_, captured_));
  const auto ask = [&] { return hipEventSynchronize(event_); };
  const auto wait = [&] { return hipStreamWaitEvent(other_, event_, 0); };
  as_rocm("6.4", [&] {
    EXPECT_EQ(during(captured_, kRelaxed, ask), Outcome(hipErrorCapturedEvent, kInvalidated));
    EXPECT_EQ(during(captured_, kRelaxed, wait).first, hipErrorStreamCaptureIsolation);
  });
  as_rocm("7.2", [&] { EXPECT_EQ(during(captured_, kRelaxed, ask), kAllowed); });
}

TEST_F(VersionsDeathTest, NullIsRefusedInRocm6) {
  hipPointerAttribute_t attributes{};
  as_rocm("6.4", [&] {
    EXPECT_EQ(hipFreeAsync(nullptr, other_), hipErrorInvalidValue);
    EXPECT_EQ(hipPointerGetAttributes(&attributes, nullptr), hipErrorInvalidValue);
  });
  as_rocm("7.2", [&] { EXPECT_HIP(hipFreeAsync(nullptr, other_)); });
}

TEST_F(VersionsDeathTest, ACapturedFillIsWrongInRocm70) {
  const auto after_clearing = [&] {
    hipGraph_t graph = nullptr;
    EXPECT_HIP(hipStreamBeginCapture(captured_, kGlobal));
    EXPECT_EQ(hipMemsetAsync(number_.data(), 0, 0, captured_), hipErrorInvalidValue);
    EXPECT_HIP(hipMemsetAsync(number_.data(), 0, 4, captured_));
    EXPECT_HIP(hipStreamEndCapture(captured_, &graph));
    launch(graph);
    return number_.read()[0];
  };
  as_rocm("7.0", [&] {
    int version = 0;
    EXPECT_HIP(hipRuntimeGetVersion(&version));
    EXPECT_EQ(version / 100'000, 700);
    EXPECT_NE(after_clearing(), 0);
  });
  as_rocm("7.1", [&] { EXPECT_EQ(after_clearing(), 0); });
}

TEST_F(VersionsDeathTest, UnknownSeries) {
  const NewProcessWith environment("HIPEMU_RUNTIME", "5.7");
  EXPECT_DEATH(static_cast<void>(hipSetDevice(0)), "HIPEMU_RUNTIME must be");
}

}  // namespace
