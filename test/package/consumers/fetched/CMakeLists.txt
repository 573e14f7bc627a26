cmake_minimum_required(VERSION 3.25)
project(fetched CXX)

include(FetchContent)
FetchContent_Declare(hipcub GIT_REPOSITORY "${CROSSCUB_URL}" GIT_TAG main OVERRIDE_FIND_PACKAGE)
FetchContent_MakeAvailable(hipcub)

crosscub_enable_language()
add_subdirectory(programs)
