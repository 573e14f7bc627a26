#pragma once

#include "crosscub/libcudacxx/c_strings.hpp"

#include "crosscub/libcudacxx/begin_portable.hpp"

#include_next <cuda/std/__thread/threading_support_cuda.h>

#include "crosscub/libcudacxx/end_portable.hpp"
