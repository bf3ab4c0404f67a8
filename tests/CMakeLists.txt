# Each test_*.c, here or in a folder below, is one program and one CTest test.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(test_support STATIC support.c driver.c menu_driver.c feel.c player_files.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${CMAKE_SOURCE_DIR}"
  SCRATCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/scratch")
target_link_libraries(test_support PUBLIC app PkgConfig::CMOCKA)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS test_*.c)
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(${name} assets)
  if(NOT name STREQUAL test_conformance)
    add_test(NAME ${name} COMMAND ${name})
    list(APPEND tests ${name})
  endif()
endforeach()

pkg_check_modules(EBUR128 REQUIRED IMPORTED_TARGET libebur128)
target_link_libraries(test_mix PRIVATE PkgConfig::EBUR128)

foreach(mode ${WINDAGE_MODES})
  add_test(NAME conformance_${mode} COMMAND test_conformance ${mode})
  list(APPEND tests conformance_${mode})
endforeach()

file(GLOB test_scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${test_scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME ${name} COMMAND bash ${script} $<TARGET_FILE:windage> WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
  list(APPEND tests ${name})
endforeach()

file(WRITE ${CMAKE_BINARY_DIR}/CTestCustom.cmake
  "set(CTEST_CUSTOM_PRE_TEST \"${CMAKE_COMMAND} -E rm -rf tests/scratch tests/home\")")

# No test sees the player's own files, a display or a sound device.
set_tests_properties(${tests} PROPERTIES TIMEOUT 300 ENVIRONMENT
  "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home;SDL_VIDEODRIVER=offscreen;SDL_AUDIODRIVER=dummy")

add_executable(golden_hash golden_hash.c)
target_link_libraries(golden_hash PRIVATE app)

# Compiled in every build, so that they are linted and cannot rot.
add_library(sanitizer_hooks OBJECT sanitizers.c)
add_library(fuzz_readers STATIC fuzz_readers.c)
target_link_libraries(fuzz_readers PUBLIC test_support)
if(WINDAGE_FUZZ)
  add_executable(fuzz)
  target_link_libraries(fuzz PRIVATE fuzz_readers test_support -fsanitize=fuzzer)
  add_dependencies(fuzz assets)
endif()
