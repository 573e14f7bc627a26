# Checks that only need the compiler's front end.

if(_hipcub_language STREQUAL "HIP")
  set(front_end ${gpu_compiler} --offload-host-only -fsyntax-only)
else()
  # nvcc has no syntax-only mode. This one stops before the host compiler.
  set(front_end ${gpu_compiler} --ptx -o /dev/null)
endif()

file(GLOB_RECURSE public_headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/hipcub/*.hpp")
list(FILTER public_headers EXCLUDE REGEX "/(backend|detail)/")
foreach(header IN LISTS public_headers)
  add_lone_header_test("${PROJECT_SOURCE_DIR}" ${header} hipcub/config.hpp)
endforeach()

add_test(NAME IncludesPointOneWay
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P
                 "${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake")
add_test(NAME HeadersIncludeOnlyTheirAlgorithms
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P
                 "${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake")

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(generator "${Python3_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/scripts/forwarding-headers.py")
add_test(NAME ForwardingHeaders.MatchTheirList COMMAND ${generator} --check)
add_test(NAME ForwardingHeaders.ScriptFindsEachFault
         COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/forwarding_script.sh" ${generator})

# Each "#ifdef CASE  // message" of misuse.cpp must fail to compile with that message. A case
# that starts with AMD_ is for that vendor only.
set(misuse "${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${misuse}")
file(STRINGS "${misuse}" cases REGEX "^#ifdef ")
if(NOT _hipcub_language STREQUAL "HIP")
  list(FILTER cases EXCLUDE REGEX "^#ifdef AMD_")
endif()
foreach(line IN LISTS cases)
  string(REGEX MATCH "^#ifdef ([A-Z0-9_]+) +// (.+)$" line "${line}")
  add_front_end_test(Misuse.${CMAKE_MATCH_1} -D${CMAKE_MATCH_1} "${misuse}" STARTS_WITH hipcub/hipcub.hpp
                     PRINTS "static assertion failed[^\n]*${CMAKE_MATCH_2}")
endforeach()

function(add_warning_check name source)
  set(compiler ${cached} ${gpu_compiler} -UCROSSCUB_SHOW_WARNINGS ${ARGN})
  add_test(NAME NoWarnings.${name}
           COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${compiler}"
                   "-DROOT=${PROJECT_SOURCE_DIR}" "-DSOURCE=${source}" -P
                   "${CMAKE_CURRENT_SOURCE_DIR}/check_warnings.cmake")
endfunction()

if(_hipcub_language STREQUAL "HIP")
  set(device_pass --offload-device-only -fsyntax-only)
  set(strict ${device_pass} --offload-arch=${default_target} -Wall -Wextra -Wshadow -Wconversion)
  add_warning_check(Library every_family.cpp ${strict} -DCROSSCUB_SPEED_KERNELS=1)
  add_warning_check(DropIn every_cuda_header.cu ${strict} "-I${PROJECT_SOURCE_DIR}/dropin")

  # add_refused_target(NAME HEADER MESSAGE FLAG...)
  function(add_refused_target name header message)
    add_test(NAME RefusedTarget.${name}
             COMMAND ${gpu_compiler} ${device_pass} "-I${PROJECT_SOURCE_DIR}/dropin" ${ARGN}
                     -include ${header} /dev/null)
    set_tests_properties(RefusedTarget.${name} PROPERTIES
                         PASS_REGULAR_EXPRESSION "error: [^\n]*${message}")
  endfunction()
  foreach(header IN ITEMS hipcub/config.hpp cuda_runtime.h)
    add_refused_target(Spirv.${header} ${header} "which amdgcnspirv lacks"
                       --offload-arch=amdgcnspirv -nogpulib)
  endforeach()
  # ROCm 6's rocPRIM follows the flag.
  if(NOT is_rocm_6)
    add_refused_target(WideWavesOnRdna hipcub/config.hpp "without -mwavefrontsize64"
                       --offload-arch=gfx1100 -mwavefrontsize64)
  endif()
else()
  add_warning_check(Library every_family.cpp -c -o /dev/null
                    -Xcompiler=-Wall,-Wextra,-Wshadow,-Wconversion)
endif()

# A stand-in for the vendor's header claims the last version that is too old.
set(old "${CMAKE_CURRENT_BINARY_DIR}/old_vendor")
string(REGEX REPLACE "(.+)[.](.+)" "#define HIP_VERSION_MAJOR \\1\n#define HIP_VERSION_MINOR (\\2 - 1)\n"
       version "${oldest_rocm}")
file(CONFIGURE OUTPUT "${old}/hip/hip_runtime.h" CONTENT "${version}")
file(CONFIGURE OUTPUT "${old}/cub/config.cuh" CONTENT "#define CUB_VERSION 200700\n")
file(CONFIGURE OUTPUT "${old}/source.cpp" CONTENT "#include <hipcub_core/platform/config.hpp>\n")
list(INSERT front_end 1 "-I${old}")
add_test(NAME OldVendorIsRefused COMMAND ${front_end} "${old}/source.cpp")
set_tests_properties(OldVendorIsRefused PROPERTIES
                     PASS_REGULAR_EXPRESSION "crosscub needs (ROCm ${oldest_rocm}|CUB 2.8) or later")
