// For the headers that only libcu++ itself has.
#pragma once

#include "found.hpp"

#ifndef CROSSCUB_DETAIL_LIBCUDACXX
#error \
    "This header needs libcu++. Install AMD's libhipcxx, or install NVIDIA's CCCL (conda-forge's cccl) and set CROSSCUB_LIBCUDACXX to its folder. See docs/libcudacxx.md."
#endif
