add_library(test_support STATIC support/harness.cpp support/main.cpp)
_hipcub_compile_for_gpu(test_support)
target_link_libraries(test_support PUBLIC GTest::gtest)

# The program test_NAME, from test_NAME.cpp. Further arguments are CTest properties of its tests.
function(add_suite name)
  _hipcub_add_program(test_${name} test_${name}.cpp)
  target_link_libraries(test_${name} PRIVATE test_support)
  # Optimising the host's side of a test costs more time than it saves.
  target_compile_options(test_${name} PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-Xarch_host -O1>")
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_TYPES PROPERTIES TIMEOUT 600 LABELS ${name} ${ARGN})
endfunction()

set(folders block compile cost device sort util warp)
if(HIPCUB_BUILD_EXAMPLES)
  list(APPEND folders examples)
endif()
# `scripts/test --only` finds tests by the labels of their suite and their folder.
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
  set_property(DIRECTORY ${folder} PROPERTY LABELS ${folder})
endforeach()
