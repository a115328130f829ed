# No version is asked of SDL2_image here, since Debian's version file refuses them all.
foreach(package SDL2 SDL2_image SDL2_ttf SDL2_mixer)
  find_package(${package} CONFIG QUIET)
  if(TARGET ${package}::${package})
    list(APPEND sdl ${package}::${package})
  else()
    find_package(PkgConfig REQUIRED)
    string(REGEX REPLACE "^SDL2$" sdl2 module ${package})
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET GLOBAL ${module})
    list(APPEND sdl PkgConfig::${package})
  endif()
endforeach()

add_layer(platform core_layer ${sdl})
target_compile_definitions(platform_layer PRIVATE PROJECT_NAME="${PROJECT_NAME}")

# Only its header: the library is loaded when a letter needs it.
find_package(Fontconfig REQUIRED)
target_include_directories(platform_layer SYSTEM PRIVATE ${Fontconfig_INCLUDE_DIRS})

# Programs and tests that are not installed find the checkout's data through links beside them.
foreach(beside ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/tests)
  file(MAKE_DIRECTORY ${beside}/${PROJECT_NAME}-data)
  foreach(folder assets levels)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${beside}/${PROJECT_NAME}-data/${folder} SYMBOLIC)
  endforeach()
endforeach()
