#include "hipcub/thread/thread_store.hpp"
