// Bad calls on registered and pitched memory, pools, peers and preferences. test/cuda_runtime has
// the good ones.
#include "support.hpp"

namespace {

// The tests of one program may share a process.
class Refusal : public testing::Test {
  void TearDown() override { static_cast<void>(hipGetLastError()); }
};

TEST_F(Refusal, RegisteredMemoryMayNotOverlap) {
  std::vector<char> bytes(100);
  ASSERT_HIP(hipHostRegister(&bytes[40], 20, 0));
  EXPECT_EQ(hipHostRegister(&bytes[0], 41, 0), hipErrorHostMemoryAlreadyRegistered);
  EXPECT_EQ(hipHostRegister(&bytes[59], 1, 0), hipErrorHostMemoryAlreadyRegistered);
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

}  // namespace
