cmake_minimum_required(VERSION 3.19)
project(skitterpool VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "A crab, a tidal rock pool full of pearls, and its hunters")

option(SKITTERPOOL_PROGRAMS "Build the programs; without them, nothing needs SDL" ON)
option(SKITTERPOOL_STRICT "Treat warnings as errors" OFF)
option(SKITTERPOOL_SANITIZE "Build with ASan and UBSan" OFF)
option(SKITTERPOOL_FUZZ "Build the fuzzers; needs clang" OFF)
option(BUILD_TESTING "Build the tests" ON)
include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2 -Wundef)
  if(SKITTERPOOL_STRICT)
    add_compile_options(-Werror)
  endif()
  if(SKITTERPOOL_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1 -UNDEBUG)
    add_link_options(-fsanitize=address,undefined)
  endif()
  if(SKITTERPOOL_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
  if(SKITTERPOOL_FUZZ STREQUAL brief) # watching comparisons pays only in a long run
    add_compile_options(-fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
  endif()
endif()

add_compile_definitions(SDL_DISABLE_IMMINTRIN_H) # that header is most of the time SDL.h takes
if(MINGW)
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 SDL_MAIN_HANDLED)
  include_directories(SYSTEM assets/ports/windows/include)
endif()

# A tick crosses many small files, so the programs are optimised as a whole. The libraries keep
# plain code as well, which lets each test link in a moment.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT APPLE
   AND NOT WIN32)
  add_compile_options(-O2 -flto -ffat-lto-objects)
  add_link_options($<IF:$<BOOL:$<TARGET_PROPERTY:OPTIMISE_WHOLE>>,-flto=auto,-fno-lto>)
endif()

# add_layer(NAME USES...): the library in src/NAME, which links only what it may use.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$|/platform/system[^/]*$") # each is added by name
  add_library(${name}_layer STATIC ${sources})
  target_include_directories(${name}_layer PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${name}_layer PUBLIC ${ARGN})

  # The layers that it may include, for tests/support/layers.sh.
  set(reach ${name})
  foreach(used IN LISTS ARGN)
    if(used MATCHES "_layer$")
      get_target_property(below ${used} LAYER_REACH)
      list(APPEND reach ${below})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES reach)
  set_target_properties(${name}_layer PROPERTIES LAYER_REACH "${reach}")
endfunction()

set(layers core maze game)
if(SKITTERPOOL_PROGRAMS)
  list(APPEND layers platform ui scene store app editor screens commands buoyherd)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
foreach(layer IN LISTS layers)
  add_subdirectory(src/${layer})
endforeach()

if(SKITTERPOOL_PROGRAMS)
  set_target_properties(skitterpool PROPERTIES OPTIMISE_WHOLE ON)
  include(assets/packaging/install.cmake)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
