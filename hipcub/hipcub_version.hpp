// The version of hipCUB whose interface this library provides. Build systems read these lines as
// text, so they stay plain numbers.
#pragma once

#define HIPCUB_VERSION 400200
#define HIPCUB_VERSION_MAJOR 4
#define HIPCUB_VERSION_MINOR 2
#define HIPCUB_VERSION_PATCH 0

// The version of CCCL whose CUB that interface follows. From 300000 on, clients would expect
// `cuda::maximum` and its kin from AMD's libhipcxx.
#define HIPCUB_CCCL_VERSION 200800
#define HIPCUB_CCCL_VERSION_MAJOR 2
#define HIPCUB_CCCL_VERSION_MINOR 8
#define HIPCUB_CCCL_VERSION_PATCH 0
