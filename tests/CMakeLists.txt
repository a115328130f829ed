find_package(cmocka CONFIG REQUIRED)
# cmocka 2 renames some checks, and cmocka 1 lacks the new names. Version 2.0.1 misspells the switch.
add_compile_definitions(CMOCKA_DISABLE_DEPRECATION_WARNINGS CMOCKA_DISABLE_DEPRECTATION_WARNINGS)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# In tests/LAYER, each test_NAME.c is a test program called NAME, and the other C files are shared
# by those programs and by the tests of the layers above.
set(support_below_maze core)
set(support_below_game maze)
set(support_below_platform core)
set(support_below_ui platform)
set(support_below_scene game platform)
set(support_below_editor screens) # it is tested in the whole program
set(support_below_store screens) # as is this
set(support_below_screens game platform)
set(support_below_commands game platform)
set(support_below_buoyherd platform)

foreach(layer IN LISTS layers)
  file(GLOB programs CONFIGURE_DEPENDS ${layer}/test_*.c)
  file(GLOB shared CONFIGURE_DEPENDS ${layer}/*.c)
  list(FILTER shared EXCLUDE REGEX "/test_[^/]*$")
  if(shared)
    add_library(${layer}_support STATIC ${shared})
    set(scope PUBLIC)
  else()
    add_library(${layer}_support INTERFACE)
    set(scope INTERFACE)
  endif()
  list(TRANSFORM support_below_${layer} APPEND _support)
  target_link_libraries(${layer}_support ${scope} ${layer}_layer ${support_below_${layer}}
                        ${CMOCKA_LIBRARIES})
  target_include_directories(${layer}_support ${scope} . ${CMOCKA_INCLUDE_DIR})
  target_compile_definitions(${layer}_support ${scope} SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                             BINARY_DIR="${PROJECT_BINARY_DIR}")

  foreach(source IN LISTS programs)
    get_filename_component(program ${source} NAME_WE)
    string(REGEX REPLACE "^test_" "" name ${program})
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE ${layer}_support)
    add_test(NAME ${name} COMMAND ${program})
    set(environment SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
        XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/${name}
        LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0)
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77 LABELS ${layer}
                         ENVIRONMENT "${environment}")
  endforeach()
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(check ${CMAKE_CURRENT_SOURCE_DIR}/support/layers.sh)
  foreach(layer IN LISTS layers)
    get_target_property(reach ${layer}_layer LAYER_REACH)
    add_test(NAME layers_${layer} COMMAND ${check} includes ${reach}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endforeach()
  if(SKITTERPOOL_PROGRAMS)
    set(libraries ui scene store app editor screens commands)
    list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0_layer>")
    add_test(NAME layers_circles COMMAND ${check} circles ${CMAKE_NM} ${libraries})
    list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0_layer>" OUTPUT_VARIABLE libraries)
    add_test(NAME layers_names COMMAND ${check} names ${CMAKE_NM} ${libraries})
  endif()
endif()

add_subdirectory(bench)
if(SKITTERPOOL_FUZZ)
  add_subdirectory(fuzz)
endif()
