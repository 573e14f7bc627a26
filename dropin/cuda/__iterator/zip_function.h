// <cuda/functional> includes this file, whose names are ours before libcu++ 3.4: see
// <cuda/iterator>.
#pragma once

#include <cuda/version>

#if CROSSCUB_DETAIL_LIBCUDACXX_SERIES < 34
#define zip_function crosscub_detail_zip_function
#define zip_iterator crosscub_detail_zip_iterator
#define zip_transform_iterator crosscub_detail_zip_transform_iterator
#endif
#include_next <cuda/__iterator/zip_function.h>
#undef zip_function
#undef zip_iterator
#undef zip_transform_iterator
