// The host's side of the CUDA runtime, over HIP. Any C or C++ compiler can read it.
//
// Clients define `cudaX` as `hipX` themselves, so ours must be that very macro. A call that needs
// a function of ours gets it in one of three ways:
// - A further form is an overload of `hipX`.
// - Where HIP's answer must stay under HIP's name, `hipX` is defined as `cudaX` too. Each name then
//   expands to itself, and so each can be a function of its own.
// - Otherwise `hipX` is defined as our function, which then serves under both names.
#pragma once

#include "crosscub/runtime/hip.h"

#ifndef CROSSCUB_NO_CUDA_RUNTIME
#include "crosscub/runtime/written_in_c.h"

CROSSCUB_DETAIL_BEGIN_C

#include "crosscub/runtime/constant_names.h"
#include "crosscub/runtime/device_limits.h"
#include "crosscub/runtime/device_queries.h"
#include "crosscub/runtime/error_texts.h"
#include "crosscub/runtime/function_names.h"
#include "crosscub/runtime/graph_overloads.h"
#include "crosscub/runtime/launch_attributes.h"
#include "crosscub/runtime/memory_calls.h"
#include "crosscub/runtime/memsets.h"
#include "crosscub/runtime/missing_calls.h"
#include "crosscub/runtime/overloads.h"
#include "crosscub/runtime/type_names.h"
#include "crosscub/runtime/version.h"

// The members that have the vendor in their names.
#define deferredMappingCudaArraySupported deferredMappingHipArraySupported
#define sparseCudaArraySupported sparseHipArraySupported

CROSSCUB_DETAIL_END_C
#endif
