#include "hipcub/thread/thread_load.hpp"
