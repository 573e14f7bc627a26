// What belongs to which device. Run with HIPEMU_DEVICES=2.
#include <cstdlib>
#include <thread>

#include "support.hpp"

namespace {

__device__ int variable = 5;
__managed__ int managed_variable = 5;

__global__ void add(int* target, int amount) { *target += amount; }

__global__ void add_to_variables(int amount) {
  variable += amount;
  managed_variable += amount;
}

int current_device() {
  int device = -1;
  EXPECT_HIP(hipGetDevice(&device));
  return device;
}

int owner_of(const void* pointer) {
  hipPointerAttribute_t attributes{};
  EXPECT_HIP(hipPointerGetAttributes(&attributes, pointer));
  return attributes.device;
}

size_t free_bytes_of(int device) {
  size_t bytes = 0;
  EXPECT_HIP(hipSetDevice(device));
  EXPECT_HIP(hipMemGetInfo(&bytes, nullptr));
  return bytes;
}

/// Starts on device 0, with an item and a stream that belong to device 1.
class Devices : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(hipSetDevice(1), hipSuccess) << "set HIPEMU_DEVICES=2";
    ASSERT_HIP(hipMalloc(&item_, sizeof(int)));
    ASSERT_HIP(hipMemset(item_, 0, sizeof(int)));
    ASSERT_HIP(hipStreamCreate(&stream_));
    ASSERT_HIP(hipSetDevice(0));
  }

  int read_item() const {
    int value = -1;
    EXPECT_HIP(hipMemcpy(&value, item_, sizeof(int), hipMemcpyDeviceToHost));
    return value;
  }

  int* item_ = nullptr;
  hipStream_t stream_ = nullptr;
};
using DevicesDeathTest = Devices;

TEST_F(Devices, AreCountedAndDescribed) {
  int value = 0;
  ASSERT_HIP(hipGetDeviceCount(&value));
  EXPECT_EQ(value, 2);
  hipDeviceProp_t properties{};
  ASSERT_HIP(hipGetDeviceProperties(&properties, 1));
  EXPECT_EQ(properties.gcnArchName, emulated_target());
  EXPECT_NE(properties.pciBusID, device_properties().pciBusID);
  for (const int absent : {-1, 2}) {
    EXPECT_EQ(hipGetDeviceProperties(&properties, absent), hipErrorInvalidDevice);
    EXPECT_EQ(hipDeviceGetAttribute(&value, hipDeviceAttributeWarpSize, absent),
              hipErrorInvalidDevice);
    EXPECT_EQ(hipSetDevice(absent), hipErrorInvalidDevice);
  }
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
  EXPECT_EQ(current_device(), 0);
}

TEST_F(Devices, EachThreadChoosesItsOwn) {
  ASSERT_HIP(hipSetDevice(1));
  std::thread([] {
    EXPECT_EQ(current_device(), 0);
    EXPECT_HIP(hipSetDevice(0));
  }).join();
  EXPECT_EQ(current_device(), 1);
}

TEST_F(Devices, MemoryIsCountedForItsOwner) {
  const size_t first = free_bytes_of(0);
  const size_t second = free_bytes_of(1);
  const DeviceArray<char> array(1000);
  EXPECT_EQ(free_bytes_of(1), second - 1000);
  EXPECT_EQ(free_bytes_of(0), first);
  EXPECT_EQ(owner_of(array.data()), 1);

  void* from_stream = nullptr;
  ASSERT_HIP(hipMallocAsync(&from_stream, 4, stream_));
  EXPECT_EQ(owner_of(from_stream), 1);
}

TEST_F(Devices, CopiesGoBetweenThem) {
  const DeviceArray<int> source(std::vector{7});
  ASSERT_HIP(hipMemcpy(item_, source.data(), sizeof(int), hipMemcpyDeviceToDevice));
  EXPECT_EQ(read_item(), 7);
}

TEST_F(Devices, SharePinnedAndManagedMemory) {
  int* pinned = nullptr;
  int* managed = nullptr;
  ASSERT_HIP(hipHostMalloc(&pinned, sizeof(int)));
  ASSERT_HIP(hipMallocManaged(&managed, sizeof(int)));
  for (int* shared : {pinned, managed}) {
    *shared = 0;
    for (const int device : {1, 0}) {
      ASSERT_HIP(hipSetDevice(device));
      add<<<1, 1>>>(shared, 3);
      ASSERT_HIP(hipDeviceSynchronize());
    }
    EXPECT_EQ(*shared, 6);
  }
}

TEST_F(Devices, HaveTheirOwnVariablesButShareManagedOnes) {
  for (const int device : {0, 1}) {
    ASSERT_HIP(hipSetDevice(device));
    add_to_variables<<<1, 1>>>(10 + device);
  }
  for (const int device : {0, 1}) {
    ASSERT_HIP(hipSetDevice(device));
    int value = 0;
    ASSERT_HIP(hipMemcpyFromSymbol(&value, variable, sizeof(int)));
    EXPECT_EQ(value, 15 + device);
  }
  EXPECT_EQ(managed_variable, 26);
}

TEST_F(Devices, AStreamTakesOnlyItsOwnDevicesKernelsAndEvents) {
  EXPECT_EQ(hipGetStreamDeviceId(stream_), 1);
  add<<<1, 1, 0, stream_>>>(item_, 1);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidHandle);
  hipEvent_t event = nullptr;
  ASSERT_HIP(hipEventCreate(&event));
  EXPECT_EQ(hipEventRecord(event, stream_), hipErrorInvalidHandle);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidHandle);
  ASSERT_HIP(hipEventRecord(event));
  EXPECT_HIP(hipStreamWaitEvent(stream_, event, 0));

  ASSERT_HIP(hipSetDevice(1));
  for (hipStream_t stream : {stream_, hipStream_t{}, hipStreamPerThread}) {
    EXPECT_EQ(hipGetStreamDeviceId(stream), 1);
    add<<<1, 1, 0, stream>>>(item_, 10);
    EXPECT_HIP(hipStreamSynchronize(stream));
  }
  EXPECT_EQ(read_item(), 30);
}

TEST_F(Devices, AGraphRunsWhereItWasCaptured) {
  ASSERT_HIP(hipSetDevice(1));
  ASSERT_HIP(hipStreamBeginCapture(stream_, hipStreamCaptureModeGlobal));
  add<<<1, 1, 0, stream_>>>(item_, 4);
  ASSERT_HIP(hipSetDevice(0));
  EXPECT_HIP(hipStreamSynchronize(nullptr));  // This null stream does not wait for the capture.
  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  ASSERT_HIP(hipStreamEndCapture(stream_, &graph));
  ASSERT_HIP(hipGraphInstantiateWithFlags(&executable, graph, 0));
  ASSERT_HIP(hipDeviceReset());
  ASSERT_HIP(hipGraphLaunch(executable, stream_));
  EXPECT_EQ(read_item(), 4);
}

TEST_F(Devices, AResetSparesTheOthers) {
  ASSERT_HIP(hipDeviceReset());
  EXPECT_EQ(read_item(), 0);
  EXPECT_HIP(hipStreamQuery(stream_));
  ASSERT_HIP(hipSetDevice(1));
  ASSERT_HIP(hipDeviceReset());
  EXPECT_EQ(hipFree(item_), hipErrorInvalidValue);
  EXPECT_EQ(hipStreamQuery(stream_), hipErrorInvalidHandle);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidHandle);
}

TEST_F(DevicesDeathTest, KernelUsesAnothersMemoryOrVariable) {
  const auto add_to = [](int* target) {
    add<<<1, 1>>>(target, 1);
    EXPECT_HIP(hipDeviceSynchronize());
  };
  EXPECT_EQ(read_item(), 0);
  EXPECT_DEATH(add_to(item_), "memory of device 1, from a kernel on device 0");
  void* address = nullptr;
  ASSERT_HIP(hipGetSymbolAddress(&address, variable));
  ASSERT_HIP(hipSetDevice(1));
  EXPECT_DEATH(add_to(static_cast<int*>(address)), "memory of device 0, from a kernel on device 1");
}

// The settings are read before main(), so the variable is set for a program that starts anew.
TEST(DeviceCountDeathTest, MustBeInRange) {
  for (const char* count : {"0", "65"}) {
    const NewProcessWith environment("HIPEMU_DEVICES", count);
    EXPECT_DEATH(device_properties(), "HIPEMU_DEVICES must be from 1 to 64");
  }
}

}  // namespace
