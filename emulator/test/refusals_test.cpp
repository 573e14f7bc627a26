// Bad calls, which get the codes that hip_runtime_api.h documents. test/cuda_runtime has good ones.
#include "support.hpp"

namespace {

// The tests of one program may share a process.
class Refusal : public testing::Test {
  void TearDown() override { static_cast<void>(hipGetLastError()); }
};

TEST_F(Refusal, RegisteredMemoryMayNotOverlapSinceRocm7) {
  std::vector<char> bytes(100);
  ASSERT_HIP(hipHostRegister(&bytes[40], 20, 0));
  constexpr hipError_t kOverlap =
      HIP_VERSION_MAJOR >= 7 ? hipErrorHostMemoryAlreadyRegistered : hipSuccess;
  EXPECT_EQ(hipHostRegister(&bytes[0], 41, 0), kOverlap);
  EXPECT_EQ(hipHostRegister(&bytes[59], 1, 0), kOverlap);
  EXPECT_EQ(hipHostUnregister(&bytes[41]), hipErrorHostMemoryNotRegistered);
  EXPECT_EQ(hipFree(&bytes[40]), hipErrorInvalidValue);
  EXPECT_HIP(hipHostRegister(&bytes[0], 40, 0));
  EXPECT_HIP(hipHostUnregister(&bytes[0]));
  EXPECT_HIP(hipHostUnregister(&bytes[40]));
  const DeviceArray<char> allocated(1);
  EXPECT_EQ(hipHostUnregister(allocated.data()), hipErrorHostMemoryNotRegistered);
}

TEST_F(Refusal, ABoxThatLeavesItsAllocationChangesNothing) {
  const std::vector<char> before(8, 'a');
  const DeviceArray<char> box(before);
  EXPECT_EQ(hipMemset2D(box.data(), 4, 'b', 2, 3), hipErrorInvalidValue);
  EXPECT_EQ(hipMemset2D(box.data(), 2, 'b', 3, 2), hipErrorInvalidValue);
  char source[12] = {};
  hipMemcpy3DParms copy{};
  copy.srcPtr = {source, 2, 2, 2};
  copy.dstPtr = {box.data(), 2, 2, 2};
  copy.extent = {2, 2, 3};
  copy.kind = hipMemcpyHostToDevice;
  EXPECT_EQ(hipMemcpy3D(&copy), hipErrorInvalidValue);
  EXPECT_EQ(box.read(), before);
}

TEST_F(Refusal, SizesThatOverflow) {
  hipPitchedPtr box{};
  EXPECT_EQ(hipMalloc3D(&box, {1, size_t{1} << 32, size_t{1} << 32}), hipErrorOutOfMemory);
  EXPECT_EQ(hipMallocPitch(&box.ptr, &box.pitch, 1, size_t{1} << 56), hipErrorOutOfMemory);
}

TEST_F(Refusal, PeerAccess) {
  int can_access = 1;
  EXPECT_HIP(hipDeviceCanAccessPeer(&can_access, 0, 0));
  EXPECT_EQ(can_access, 0);
  EXPECT_EQ(hipDeviceCanAccessPeer(&can_access, 0, 1000), hipErrorInvalidDevice);
  EXPECT_EQ(hipDeviceEnablePeerAccess(0, 0), hipErrorInvalidDevice);
  EXPECT_EQ(hipDeviceDisablePeerAccess(0), hipErrorPeerAccessNotEnabled);
}

TEST_F(Refusal, UnknownHandlesAndValues) {
  int host = 0;
  EXPECT_EQ(hipMemPoolTrimTo(nullptr, 0), hipErrorInvalidValue);
  EXPECT_EQ(hipFuncSetCacheConfig(&host, hipFuncCachePreferL1), hipErrorInvalidDeviceFunction);
  EXPECT_EQ(hipDeviceSetLimit(hipLimitRange, 1), hipErrorUnsupportedLimit);
  EXPECT_EQ(hipSetDeviceFlags(1 << 20), hipErrorInvalidValue);
  EXPECT_EQ(hipStreamAttachMemAsync(nullptr, &host), hipErrorInvalidValue);
}

TEST_F(Refusal, NullWhereAnAnswerShouldGo) {
  const DeviceArray<int> array(1);
  for (const hipError_t error : {hipDriverGetVersion(nullptr),
                                 hipRuntimeGetVersion(nullptr),
                                 hipGetDevice(nullptr),
                                 hipDeviceGetAttribute(nullptr, hipDeviceAttributeWarpSize, 0),
                                 hipGetDeviceFlags(nullptr),
                                 hipDeviceGetDefaultMemPool(nullptr, 0),
                                 hipDeviceGetLimit(nullptr, hipLimitStackSize),
                                 hipDeviceGetSharedMemConfig(nullptr),
                                 hipStreamCreate(nullptr),
                                 hipStreamGetFlags(hipStreamPerThread, nullptr),
                                 hipStreamIsCapturing(nullptr, nullptr),
                                 hipStreamGetPriority(hipStreamPerThread, nullptr),
                                 hipEventCreate(nullptr),
                                 hipMalloc(static_cast<void**>(nullptr), 1),
                                 hipMallocAsync(static_cast<void**>(nullptr), 1, nullptr),
                                 hipPointerGetAttributes(nullptr, array.data()),
                                 hipMalloc3D(nullptr, {1, 1, 1}),
                                 hipLaunchHostFunc(nullptr, nullptr, nullptr),
                                 hipMemcpy3D(nullptr),
                                 hipGraphLaunch(nullptr, nullptr),
                                 hipGraphDestroy(nullptr)}) {
    EXPECT_EQ(error, hipErrorInvalidValue);
  }
}

TEST_F(Refusal, DeviceThatDoesNotExist) {
  constexpr int kNone = 1000;
  int number = 0;
  char name[8];
  size_t bytes = 0;
  hipDeviceProp_t properties{};
  hipMemPool_t pool = nullptr;
  for (const hipError_t error :
       {hipDeviceGet(&number, kNone), hipDeviceGetName(name, 8, kNone), hipSetDevice(-1),
        hipDeviceTotalMem(&bytes, kNone), hipGetDeviceProperties(&properties, kNone),
        hipDeviceGetAttribute(&number, hipDeviceAttributeWarpSize, kNone),
        hipDeviceGetDefaultMemPool(&pool, kNone), hipMemcpyPeer(name, 0, name, kNone, 1)}) {
    EXPECT_EQ(error, hipErrorInvalidDevice);
  }
}

TEST_F(Refusal, DestroyedStreamOrEvent) {
  hipStream_t stream = nullptr;
  hipEvent_t event = nullptr;
  ASSERT_HIP(hipStreamCreate(&stream));
  ASSERT_HIP(hipEventCreate(&event));
  ASSERT_HIP(hipStreamDestroy(stream));
  ASSERT_HIP(hipEventDestroy(event));
  unsigned flags = 0;
  float time = 0;
  for (const hipError_t error :
       {hipStreamDestroy(stream), hipStreamQuery(stream), hipStreamSynchronize(stream),
        hipStreamGetFlags(stream, &flags), hipStreamWaitEvent(nullptr, event, 0),
        hipStreamAddCallback(
            stream, [](hipStream_t, hipError_t, void*) {}, nullptr, 0),
        hipEventRecord(event, nullptr), hipEventQuery(event), hipEventSynchronize(event),
        hipEventElapsedTime(&time, event, event)}) {
    EXPECT_EQ(error, hipErrorInvalidHandle);
  }
}

TEST_F(Refusal, UnknownFlags) {
  hipStream_t stream = nullptr;
  hipEvent_t event = nullptr;
  void* pointer = nullptr;
  const char* text = nullptr;
  EXPECT_EQ(hipStreamCreateWithFlags(&stream, 2), hipErrorInvalidValue);
  EXPECT_EQ(hipEventCreateWithFlags(&event, 1 << 10), hipErrorInvalidValue);
  EXPECT_EQ(hipEventCreateWithFlags(&event, hipEventInterprocess), hipErrorInvalidValue);
  EXPECT_EQ(hipEventCreateWithFlags(&event, hipEventReleaseToDevice | hipEventReleaseToSystem),
            hipErrorInvalidValue);
  EXPECT_EQ(hipHostMalloc(&pointer, 4, hipHostMallocCoherent | hipHostMallocNonCoherent),
            hipErrorInvalidValue);
  EXPECT_EQ(hipMallocManaged(&pointer, 4, 0), hipErrorInvalidValue);
  EXPECT_EQ(hipMallocManaged(&pointer, 0, hipMemAttachGlobal), hipErrorInvalidValue);
  EXPECT_EQ(hipDrvGetErrorName(hipErrorTbd, &text), hipErrorInvalidValue);
}

TEST_F(Refusal, HintsForADeviceThatIsNotThere) {
  void* managed = nullptr;
  ASSERT_HIP(hipMallocManaged(&managed, 4));
  EXPECT_EQ(hipMemPrefetchAsync(managed, 4, 1000), hipErrorInvalidDevice);
  EXPECT_EQ(hipMemAdvise(managed, 4, hipMemAdviseSetAccessedBy, 1000), hipErrorInvalidDevice);
  EXPECT_HIP(hipMemAdvise(managed, 4, hipMemAdviseSetReadMostly, 1000));
  EXPECT_HIP(hipMemPrefetchAsync(managed, 4, hipCpuDeviceId));
  EXPECT_HIP(hipFree(managed));
}

TEST_F(Refusal, MemoryOfTheWrongKind) {
  const DeviceArray<int> on_device(1);
  void* pinned = nullptr;
  ASSERT_HIP(hipHostMalloc(&pinned, 4));
  EXPECT_EQ(hipFree(pinned), hipErrorInvalidValue);
  EXPECT_EQ(hipHostFree(on_device.data()), hipErrorInvalidValue);
  EXPECT_EQ(hipMemAdvise(on_device.data(), 4, hipMemAdviseSetReadMostly, 0), hipErrorInvalidValue);
  EXPECT_EQ(hipHostGetDevicePointer(&pinned, on_device.data(), 0), hipErrorInvalidValue);
  EXPECT_EQ(hipMemcpy2D(pinned, 1, on_device.data(), 4, 2, 1, hipMemcpyDefault),
            hipErrorInvalidPitchValue);
  EXPECT_HIP(hipHostFree(pinned));
}

TEST_F(Refusal, Limits) {
  EXPECT_EQ(hipDeviceSetLimit(hipLimitPrintfFifoSize, 1), hipErrorUnsupportedLimit);
  EXPECT_EQ(hipDeviceSetLimit(hipLimitStackSize, 128 * 1024 - 15), hipErrorInvalidValue);
}

TEST_F(Refusal, DependenciesAcrossTheEdgeOfACapture) {
  hipEvent_t event = nullptr;
  ASSERT_HIP(hipEventCreate(&event));
  ASSERT_HIP(hipEventRecord(event, nullptr));
  ASSERT_HIP(hipStreamBeginCapture(hipStreamPerThread, hipStreamCaptureModeGlobal));
  hipStreamCaptureStatus status{};
  EXPECT_EQ(hipStreamIsCapturing(nullptr, &status), hipErrorStreamCaptureImplicit);
  EXPECT_EQ(hipStreamWaitEvent(hipStreamPerThread, event, 0), hipErrorStreamCaptureIsolation);
  hipGraph_t graph = nullptr;
  EXPECT_EQ(hipStreamEndCapture(hipStreamPerThread, &graph), hipErrorStreamCaptureInvalidated);
  EXPECT_HIP(hipEventDestroy(event));
}

}  // namespace
