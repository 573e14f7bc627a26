#include "hipcub/thread/thread_reduce.hpp"
