#pragma once

#include "threads.cuh"

namespace newer {

struct Step {
  int addend;
};

__global__ void __maxnreg__(64) double_and_add(int* value, const __grid_constant__ Step step) {
  cudaGridDependencySynchronize();
  *value = 2 * *value + step.addend;
  cudaTriggerProgrammaticLaunchCompletion();
}

class LaunchAttributes : public testing::Test {
 protected:
  LaunchAttributes() {
    check(cudaStreamCreateWithPriority(&config_.stream, cudaStreamDefault, -1));
    config_.gridDim = config_.blockDim = 1;
    config_.attrs = &attribute_;
    config_.numAttrs = 1;
  }
  ~LaunchAttributes() override { cudaStreamDestroy(config_.stream); }

  cudaLaunchAttributeValue& choose(cudaLaunchAttributeID id) {
    attribute_ = {};
    attribute_.id = id;
    return attribute_.val;
  }

  cudaError_t launch() {
    return cudaLaunchKernelEx(&config_, double_and_add, value_.get(), Step{1});
  }

  cudaLaunchConfig_t config_ = {};
  cudaLaunchAttribute attribute_ = {};
  const test::DeviceArray<int> value_{std::vector<int>{0}};
};

TEST_F(LaunchAttributes, HintsKeepTheOrderOfKernels) {
  choose(cudaLaunchAttributeIgnore);
  check(launch());
  choose(cudaLaunchAttributeProgrammaticStreamSerialization)
      .programmaticStreamSerializationAllowed = 1;
  check(launch());
  check(launch());
  choose(cudaLaunchAttributePriority).priority = -1;
  check(launch());
  choose(cudaLaunchAttributeMemSyncDomain).memSyncDomain = cudaLaunchMemSyncDomainRemote;
  check(launch());
  choose(cudaLaunchAttributeClusterDimension).clusterDim = {1, 1, 1};
  check(launch());
  choose(cudaLaunchAttributePreferredSharedMemoryCarveout).sharedMemCarveout = 50;
  check(launch());
  choose(cudaLaunchAttributeCooperative).cooperative = 0;
  check(launch());
  EXPECT_EQ(value_.read()[0], 255);
}

TEST_F(LaunchAttributes, TheirEventsHoldBackAnotherStream) {
  cudaEvent_t event = nullptr;
  cudaStream_t other = nullptr;
  check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  check(cudaStreamCreate(&other));
  choose(cudaLaunchAttributeProgrammaticEvent).programmaticEvent.event = event;
  check(launch());
  check(cudaStreamWaitEvent(other, event));
  double_and_add<<<1, 1, 0, other>>>(value_.get(), Step{5});
  check(cudaStreamSynchronize(other));
  EXPECT_EQ(value_.read()[0], 7);
  choose(cudaLaunchAttributeLaunchCompletionEvent).launchCompletionEvent.event = event;
  check(launch());
  check(cudaEventSynchronize(event));
  EXPECT_EQ(value_.read()[0], 15);
  check(cudaStreamDestroy(other));
  check(cudaEventDestroy(event));
}

TEST_F(LaunchAttributes, AClusterThatCannotBeFailsTheLaunch) {
  int blocks = 0, clusters = 0;
  choose(cudaLaunchAttributeClusterDimension).clusterDim = {1, 1, 1};
  check(cudaFuncSetAttribute(double_and_add, cudaFuncAttributeNonPortableClusterSizeAllowed, 1));
  check(cudaOccupancyMaxActiveClusters(&clusters, double_and_add, &config_));
  check(cudaOccupancyMaxPotentialClusterSize(&blocks, double_and_add, &config_));
  EXPECT_GE(clusters, 1);
  ASSERT_GE(blocks, 1);
  config_.gridDim = attribute_.val.clusterDim.x = 64 * blocks;
  EXPECT_EQ(launch(), cudaErrorInvalidClusterSize);
  EXPECT_STREQ(cudaGetErrorName(cudaGetLastError()), "cudaErrorInvalidClusterSize");
  EXPECT_EQ(value_.read()[0], 0);
}

TEST_F(LaunchAttributes, AStreamTakesHintsForTheL2Cache) {
  cudaDeviceProp device;
  check(cudaGetDeviceProperties(&device, 0));
  size_t bytes = 0;
  check(cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, device.persistingL2CacheMaxSize));
  check(cudaDeviceGetLimit(&bytes, cudaLimitPersistingL2CacheSize));
  EXPECT_EQ(bytes, size_t(device.persistingL2CacheMaxSize));
  check(cudaDeviceSetLimit(cudaLimitMaxL2FetchGranularity, 32));
  check(cudaDeviceGetLimit(&bytes, cudaLimitMaxL2FetchGranularity));
  EXPECT_EQ(bytes, 32U);

  cudaStreamAttrValue hint = {};
  hint.accessPolicyWindow.base_ptr = value_.get();
  hint.accessPolicyWindow.num_bytes = sizeof(int);
  hint.accessPolicyWindow.hitRatio = 1;
  hint.accessPolicyWindow.hitProp = cudaAccessPropertyPersisting;
  check(cudaStreamSetAttribute(config_.stream, cudaStreamAttributeAccessPolicyWindow, &hint));
  check(launch());
  EXPECT_EQ(value_.read()[0], 1);
  check(cudaCtxResetPersistingL2Cache());
}

TEST_F(LaunchAttributes, AStreamTellsItsPriorityAndHowItWaits) {
  cudaStreamAttrValue value = {};
  check(cudaStreamGetAttribute(config_.stream, cudaStreamAttributePriority, &value));
  EXPECT_EQ(value.priority, -1);
  value.syncPolicy = cudaSyncPolicyAuto;
  check(cudaStreamSetAttribute(config_.stream, cudaStreamAttributeSynchronizationPolicy, &value));
  check(cudaStreamCopyAttributes(config_.stream, config_.stream));
  value = {};
  check(cudaStreamGetAttribute(config_.stream, cudaStreamAttributeSynchronizationPolicy, &value));
  EXPECT_EQ(value.syncPolicy, cudaSyncPolicyAuto);
  EXPECT_EQ(cudaStreamSetAttribute(config_.stream, cudaLaunchAttributeCooperative, &value),
            cudaErrorInvalidValue);
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidValue);
}

}  // namespace newer
