// The attributes of launches, streams and kernel nodes. HIP's types of the same names lack most of
// CUDA's members, and ROCm 6 lacks the types.
#pragma once

#include "hip.h"

// NOLINTBEGIN(modernize-use-using): C reads this too.

typedef enum cudaLaunchAttributeID {
  cudaLaunchAttributeIgnore,
  cudaLaunchAttributeAccessPolicyWindow,
  cudaLaunchAttributeCooperative,
  cudaLaunchAttributeSynchronizationPolicy,
  cudaLaunchAttributeClusterDimension,
  cudaLaunchAttributeClusterSchedulingPolicyPreference,
  cudaLaunchAttributeProgrammaticStreamSerialization,
  cudaLaunchAttributeProgrammaticEvent,
  cudaLaunchAttributePriority,
  cudaLaunchAttributeMemSyncDomainMap,
  cudaLaunchAttributeMemSyncDomain,
  cudaLaunchAttributePreferredClusterDimension,
  cudaLaunchAttributeLaunchCompletionEvent,
  cudaLaunchAttributeDeviceUpdatableKernelNode,
  cudaLaunchAttributePreferredSharedMemoryCarveout
} cudaLaunchAttributeID;

enum cudaSynchronizationPolicy {
  cudaSyncPolicyAuto = 1,
  cudaSyncPolicySpin,
  cudaSyncPolicyYield,
  cudaSyncPolicyBlockingSync
};

enum cudaClusterSchedulingPolicy {
  cudaClusterSchedulingPolicyDefault,
  cudaClusterSchedulingPolicySpread,
  cudaClusterSchedulingPolicyLoadBalancing
};

typedef enum cudaLaunchMemSyncDomain {
  cudaLaunchMemSyncDomainDefault,
  cudaLaunchMemSyncDomainRemote
} cudaLaunchMemSyncDomain;

typedef struct cudaLaunchMemSyncDomainMap_st {
  unsigned char default_;
  unsigned char remote;
} cudaLaunchMemSyncDomainMap;

typedef struct CUgraphDeviceUpdatableNode_st* cudaGraphDeviceNode_t;

// The members that HIP's union has too lie in the same places.
typedef union cudaLaunchAttributeValue {
  char pad[64];
  hipAccessPolicyWindow accessPolicyWindow;
  int cooperative;
  enum cudaSynchronizationPolicy syncPolicy;
  struct {
    unsigned x, y, z;
  } clusterDim, preferredClusterDim;
  enum cudaClusterSchedulingPolicy clusterSchedulingPolicyPreference;
  int programmaticStreamSerializationAllowed;
  struct {
    hipEvent_t event;
    int flags;
    int triggerAtBlockStart;
  } programmaticEvent;
  int priority;
  cudaLaunchMemSyncDomainMap memSyncDomainMap;
  cudaLaunchMemSyncDomain memSyncDomain;
  struct {
    hipEvent_t event;
    int flags;
  } launchCompletionEvent;
  struct {
    int deviceUpdatable;
    cudaGraphDeviceNode_t devNode;
  } deviceUpdatableKernelNode;
  unsigned sharedMemCarveout;
} cudaLaunchAttributeValue;

typedef struct cudaLaunchAttribute_st {
  cudaLaunchAttributeID id;
  char pad[8 - sizeof(cudaLaunchAttributeID)];
  cudaLaunchAttributeValue val;
} cudaLaunchAttribute;

typedef struct cudaLaunchConfig_st {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  cudaLaunchAttribute* attrs;
  unsigned numAttrs;
} cudaLaunchConfig_t;

// Types and not macros as in CUDA, so that a client's own layer over HIP can define these names.
typedef cudaLaunchAttributeID cudaKernelNodeAttrID, cudaStreamAttrID;
typedef cudaLaunchAttributeValue cudaKernelNodeAttrValue, cudaStreamAttrValue;
// NOLINTEND(modernize-use-using)

// The same goes for these constants.
#ifdef __cplusplus
#define CROSSCUB_DETAIL_ALSO(prefix, name) \
  constexpr cudaLaunchAttributeID prefix##name = cudaLaunchAttribute##name
#else
#define CROSSCUB_DETAIL_ALSO(prefix, name) \
  static const cudaLaunchAttributeID prefix##name = cudaLaunchAttribute##name
#endif
CROSSCUB_DETAIL_ALSO(cudaKernelNodeAttribute, AccessPolicyWindow);
CROSSCUB_DETAIL_ALSO(cudaKernelNodeAttribute, ClusterDimension);
CROSSCUB_DETAIL_ALSO(cudaKernelNodeAttribute, ClusterSchedulingPolicyPreference);
CROSSCUB_DETAIL_ALSO(cudaKernelNodeAttribute, Cooperative);
CROSSCUB_DETAIL_ALSO(cudaKernelNodeAttribute, DeviceUpdatableKernelNode);
CROSSCUB_DETAIL_ALSO(cudaKernelNodeAttribute, MemSyncDomain);
CROSSCUB_DETAIL_ALSO(cudaKernelNodeAttribute, MemSyncDomainMap);
CROSSCUB_DETAIL_ALSO(cudaKernelNodeAttribute, PreferredSharedMemoryCarveout);
CROSSCUB_DETAIL_ALSO(cudaKernelNodeAttribute, Priority);
CROSSCUB_DETAIL_ALSO(cudaStreamAttribute, AccessPolicyWindow);
CROSSCUB_DETAIL_ALSO(cudaStreamAttribute, MemSyncDomain);
CROSSCUB_DETAIL_ALSO(cudaStreamAttribute, MemSyncDomainMap);
CROSSCUB_DETAIL_ALSO(cudaStreamAttribute, Priority);
CROSSCUB_DETAIL_ALSO(cudaStreamAttribute, SynchronizationPolicy);
#undef CROSSCUB_DETAIL_ALSO
