#pragma once

#include "crosscub/libcudacxx/begin_portable.hpp"

#include_next <cuda/__memory/check_address.h>

#include "crosscub/libcudacxx/end_portable.hpp"
