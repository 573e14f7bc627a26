#pragma once

#include "crosscub/libcudacxx/c_strings.hpp"

#include "crosscub/libcudacxx/begin_portable.hpp"

#include_next <cuda/__numeric/add_overflow.h>

#include "crosscub/libcudacxx/end_portable.hpp"
