// The host's side of the CUDA runtime, over HIP. Any C or C++ compiler can read it.
#pragma once

#include "crosscub/runtime/hip.h"

#ifndef CROSSCUB_NO_CUDA_RUNTIME
// Overloads come first: they are declared under HIP's names.
#include "crosscub/runtime/overloads.h"

#include "crosscub/runtime/constant_names.h"
#include "crosscub/runtime/function_names.h"
#include "crosscub/runtime/type_names.h"

#include "crosscub/runtime/device_queries.h"
#include "crosscub/runtime/version.h"
#endif
