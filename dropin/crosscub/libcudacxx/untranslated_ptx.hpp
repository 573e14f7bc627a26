// What stands for libcu++'s inline PTX where crosscub-nvcc has not translated it.
#pragma once

#include <cuda_runtime.h>

__device__
    __attribute__((error("this function of libcu++ is inline PTX: compile with crosscub-nvcc, "
                         "which translates most"))) void
    crosscub_detail_untranslated_ptx();
#define crosscub_detail_untranslated_ptx(...) crosscub_detail_untranslated_ptx()
