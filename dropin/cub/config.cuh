#pragma once

#include "cub/util_arch.cuh"
#include "cub/util_compiler.cuh"
#include "cub/util_cpp_dialect.cuh"
#include "cub/util_macro.cuh"
#include "cub/util_namespace.cuh"
#include "cub/version.cuh"
