#pragma once

#include "crosscub/libcudacxx/c_strings.hpp"

#include "crosscub/libcudacxx/begin_portable.hpp"

#include_next <cuda/std/__atomic/types/common.h>

#include "crosscub/libcudacxx/end_portable.hpp"
