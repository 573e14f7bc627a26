// Which CCCL the drop-in headers stand for, and who provides cuda::std.
#pragma once

// CUB 2 and 3 differ in one thing that no header can offer both ways: BaseTraits.
#ifdef CROSSCUB_CUB_2
#define CROSSCUB_DETAIL_CUB_VERSION 200805
#define CROSSCUB_DETAIL_CCCL_VERSION 2008005
#else
#define CROSSCUB_DETAIL_CUB_VERSION 300001
#define CROSSCUB_DETAIL_CCCL_VERSION 3000001
#endif

// AMD's libhipcxx has the headers under cuda/ too, and rocThrust then uses them. So ours give way.
#if __has_include(<hip/std/version>) && __has_include(<cuda/std/version>)
#define CROSSCUB_DETAIL_LIBHIPCXX
#endif
