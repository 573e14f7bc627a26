foreach(case IN ITEMS KnownText EmptyFile SeveralChunks Pipe MissingFile Directory ProgressOnATerminal)
  add_test(NAME ProfileFile.${case}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/profile_file.sh" ${case}
                   ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:profile_file>)
endforeach()

add_test(NAME QuickStart.PrintsTheSums COMMAND quick_start)
set_tests_properties(QuickStart.PrintsTheSums PROPERTIES PASS_REGULAR_EXPRESSION "^3 4 8 9 14")

add_test(NAME Docs.SamplesAreTested
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/check_samples.cmake")
