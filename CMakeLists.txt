cmake_minimum_required(VERSION 4.4)
project(Windage VERSION 0.2.0 LANGUAGES C)

set(minimum_version_GNU 16)
set(minimum_version_Clang 22)
if(CMAKE_C_COMPILER_VERSION VERSION_LESS "${minimum_version_${CMAKE_C_COMPILER_ID}}")
  message(FATAL_ERROR "Windage needs GCC ${minimum_version_GNU} or Clang ${minimum_version_Clang}, and "
    "${CMAKE_C_COMPILER} is version ${CMAKE_C_COMPILER_VERSION}. Set CC to a newer compiler.")
endif()

option(WINDAGE_STRICT "Treat warnings as errors" OFF)
option(WINDAGE_TESTS "Build the tests, which need cmocka and libebur128" OFF)
option(WINDAGE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(WINDAGE_FUZZ "Build the fuzzers, which need Clang and the two options above" OFF)

# In the order of the title's cards. Each is a folder in src/modes.
set(WINDAGE_MODES archery skeeball artillery moto)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

# Fused multiply-add would change the simulation's last bits from one processor to the next.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(WINDAGE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=address,undefined)
endif()
if(WINDAGE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# An enumeration constant is an int in C, so arithmetic with a double is exact.
set(WINDAGE_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wformat=2 -Wundef -Wvla -Wcast-qual -Wno-unused-parameter
    -Wno-missing-field-initializers $<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>
    $<$<BOOL:${WINDAGE_STRICT}>:-Werror>)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.22)
pkg_check_modules(TTF REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18)
pkg_check_modules(MIXER REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(CGLM REQUIRED IMPORTED_TARGET cglm)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.11)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

# A folder of src is a library, and uses only the targets named here.
function(windage_layer name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c ${folder}/screens/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC src)
  target_compile_options(${name} PRIVATE ${WINDAGE_WARNINGS})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

windage_layer(core src/core m Threads::Threads)
windage_layer(physics src/physics core)
windage_layer(ai src/ai physics)
windage_layer(match src/match physics)
windage_layer(store src/store match Threads::Threads PkgConfig::JANSSON PkgConfig::ZLIB)
windage_layer(gfx src/gfx core PkgConfig::SDL PkgConfig::CGLM PkgConfig::STB)
windage_layer(audio src/audio core PkgConfig::SDL PkgConfig::MIXER)
windage_layer(ui src/ui gfx PkgConfig::TTF PkgConfig::JANSSON)
windage_layer(scene src/scene store ui audio)
foreach(mode ${WINDAGE_MODES})
  windage_layer(${mode} src/modes/${mode} store ai)
  windage_layer(${mode}_view src/modes/${mode}/view ${mode} scene)
  string(APPEND EACH_MODE " DO(${mode})")
  list(APPEND views ${mode}_view)
endforeach()
windage_layer(app src/app ${views})
configure_file(cmake/build_facts.h.in generated/build_facts.h)
target_include_directories(app PUBLIC ${CMAKE_BINARY_DIR}/generated)

if(WINDAGE_SANITIZE)
  target_sources(app INTERFACE ${CMAKE_SOURCE_DIR}/tests/sanitizers.c)
endif()

include(cmake/assets.cmake)

function(windage_program name)
  add_executable(${name} ${ARGN})
  target_compile_options(${name} PRIVATE ${WINDAGE_WARNINGS})
  target_link_libraries(${name} PRIVATE app)
  add_dependencies(${name} assets)
endfunction()

windage_program(windage src/app/main.c)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
windage_program(windage-bench ${bench_sources})

include(cmake/install.cmake)

if(WINDAGE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
