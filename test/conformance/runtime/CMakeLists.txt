add_library(runtime_host_file OBJECT host_file.cpp)
target_link_libraries(runtime_host_file PRIVATE crosscub::dropin)

_hipcub_add_program(test_runtime_answers ../test_runtime_answers.cu errors.cu memory.cu queries.cu)
target_link_libraries(test_runtime_answers PRIVATE runtime_host_file crosscub::dropin GTest::gtest_main)
register_suite(runtime_answers)

if(_hipcub_language STREQUAL "HIP")
  # Not the default, which the host file would report without being told.
  target_compile_definitions(test_runtime_answers PRIVATE CROSSCUB_CUDA_ARCH=860)
else()
  target_include_directories(runtime_host_file SYSTEM PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
  target_link_libraries(test_runtime_answers PRIVATE cuda)
endif()

# The layer must give the same answers over each version of HIP.
if(HIPCUB_EMULATED)
  set(other_releases ${rocm_releases})
  list(REMOVE_ITEM other_releases ${default_rocm})
  foreach(series IN LISTS other_releases)
    add_test_to_suite(runtime_answers RuntimeAnswers.AsRocm${series} test_runtime_answers)
    set_tests_properties(RuntimeAnswers.AsRocm${series} PROPERTIES
                         ENVIRONMENT "HIPEMU_RUNTIME=${series};HIPEMU_DEVICES=2")
  endforeach()
endif()
