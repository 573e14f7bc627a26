#include "hipcub/util_temporary_storage.hpp"
