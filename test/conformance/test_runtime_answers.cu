// The runtime's declarations, for which compiling is the test. runtime/ has the rest of the suite.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#include "runtime/forms.cuh"
#include "runtime/members.cuh"
#include "runtime/signatures.cuh"
