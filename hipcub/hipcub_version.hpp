// The library's versions. Build systems read these lines as text, so each number stands plain at
// the end of its line, and no comment names a macro.
#pragma once

/// The version of hipCUB whose interface this library provides: 100000 major + 100 minor + patch.
#define HIPCUB_VERSION 400200
/// The major version of that hipCUB.
#define HIPCUB_VERSION_MAJOR 4
/// The minor version of that hipCUB.
#define HIPCUB_VERSION_MINOR 2
/// The patch version of that hipCUB.
#define HIPCUB_VERSION_PATCH 0

// From 300000 on, clients would expect `cuda::maximum` and its kin from AMD's libhipcxx.
/// The version of CCCL whose CUB that interface follows: 100000 major + 100 minor + patch.
#define HIPCUB_CCCL_VERSION 200800
/// The major version of that CCCL.
#define HIPCUB_CCCL_VERSION_MAJOR 2
/// The minor version of that CCCL.
#define HIPCUB_CCCL_VERSION_MINOR 8
/// The patch version of that CCCL.
#define HIPCUB_CCCL_VERSION_PATCH 0

// The top CMakeLists.txt takes the project's version from these three.
/// The major version of crosscub.
#define CROSSCUB_VERSION_MAJOR 0
/// The minor version of crosscub.
#define CROSSCUB_VERSION_MINOR 1
/// The patch version of crosscub.
#define CROSSCUB_VERSION_PATCH 0
/// The version of crosscub itself: 100000 major + 100 minor + patch. hipCUB does not define it.
#define CROSSCUB_VERSION \
  (CROSSCUB_VERSION_MAJOR * 100000 + CROSSCUB_VERSION_MINOR * 100 + CROSSCUB_VERSION_PATCH)
