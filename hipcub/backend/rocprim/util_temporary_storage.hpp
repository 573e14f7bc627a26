// Generated from scripts/forwarding-headers.txt.
#include "hipcub/util_temporary_storage.hpp"
