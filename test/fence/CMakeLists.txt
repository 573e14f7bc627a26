add_test(NAME Fences.NoneIsRaw
         COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check_sources.sh" "${PROJECT_SOURCE_DIR}")

if(NOT _hipcub_language STREQUAL "HIP")
  return()
endif()

# These are only compiled, so they do not depend on the targets of the build.
set(targets gfx942)
if(CMAKE_HIP_COMPILER_VERSION VERSION_GREATER_EQUAL 20 AND NOT is_rocm_6)
  list(APPEND targets gfx950)
endif()
foreach(target IN LISTS targets)
  set(check bash "${CMAKE_CURRENT_SOURCE_DIR}/check_write_backs.sh" ${gpu_compiler}
            --offload-arch=${target})
  add_test(NAME Fences.OfTheLibrary.${target}
           COMMAND ${check} "${CMAKE_CURRENT_SOURCE_DIR}/library_kernels.cpp")
  add_test(NAME Fences.OfCudaSource.${target}
           COMMAND ${check} "-I${PROJECT_SOURCE_DIR}/dropin" -include cuda_runtime.h
                   "${CMAKE_CURRENT_SOURCE_DIR}/client_kernels.cu")
  add_test(NAME Fences.LostWaitIsFound.${target}
           COMMAND ${check} "${CMAKE_CURRENT_SOURCE_DIR}/lost_wait.cpp")
  set_tests_properties(Fences.LostWaitIsFound.${target} PROPERTIES PASS_REGULAR_EXPRESSION
                       "FAILS: without_wait: .*\n2 write-backs, 1 without a wait")
endforeach()

if(has_libcudacxx)
  set(compile ${gpu_compiler} --offload-arch=gfx942 ${with_libcudacxx}
              "${CMAKE_CURRENT_SOURCE_DIR}/libcudacxx_atomics.cu")
  add_test(NAME Fences.OfLibcudacxx
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check_write_backs.sh" ${compile})
  add_test(NAME Fences.ScopesOfLibcudacxx
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check_scopes.sh" ${compile})
endif()
