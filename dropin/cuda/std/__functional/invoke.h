// This file has a class named `__any`, and the runtime has a macro of that name.
#pragma once

#pragma push_macro("__any")
#undef __any
#include_next <cuda/std/__functional/invoke.h>
#pragma pop_macro("__any")
