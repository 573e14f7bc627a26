# Without the example or its launcher the script gets no command, and skips each test.
if(TARGET many_gpus AND MPIEXEC_EXECUTABLE)
  set(command "${MPIEXEC_EXECUTABLE}" ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:many_gpus>)
  add_custom_target(test_mpi ALL)
  add_dependencies(test_mpi many_gpus)
endif()

foreach(case IN ITEMS
        KnownText AllByteValues SeveralChunks EachRankHasItsDevice RanksShareOneDevice EmptyFile
        FewerBytesThanRanks LargeFile MissingFile MissingOnOneRank NotARegularFile BadOutput
        FullOutput Usage)
  add_test(NAME ManyGpus.${case}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/many_gpus.sh" ${case} ${command})
  set_tests_properties(ManyGpus.${case} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300 PROCESSORS 2)
endforeach()
