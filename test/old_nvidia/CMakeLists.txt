if(_hipcub_language STREQUAL "CUDA")
  add_test(NAME OldestNvidiaGpu.Compiles
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check.sh" "${CMAKE_CUDA_COMPILER}" ${user_flags})
  set_tests_properties(OldestNvidiaGpu.Compiles PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped: ")
endif()
