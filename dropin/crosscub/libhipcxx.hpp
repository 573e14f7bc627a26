// AMD's libhipcxx has the headers under cuda/ too, and rocThrust then uses them. So ours give way.
#pragma once

#if __has_include(<hip/std/version>) && __has_include(<cuda/std/version>)
#define CROSSCUB_DETAIL_LIBHIPCXX
#endif
