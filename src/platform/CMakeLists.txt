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

list(REVERSE sdl) # a static SDL2 must follow what uses it
find_package(PNG REQUIRED)
add_layer(platform core_layer PNG::PNG ${sdl})
file(RELATIVE_PATH data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/${PROJECT_NAME})
target_compile_definitions(platform_layer PRIVATE PROJECT_NAME="${PROJECT_NAME}")
set_source_files_properties(folders.c PROPERTIES COMPILE_DEFINITIONS INSTALLED_DATA="${data}")

if(WIN32)
  target_sources(platform_layer PRIVATE system_windows.c)
  return()
elseif(EMSCRIPTEN)
  target_sources(platform_layer PRIVATE system.c system_browser.c)
  set_source_files_properties(system.c PROPERTIES COMPILE_DEFINITIONS flock=browser_flock)
  return()
endif()
target_sources(platform_layer PRIVATE system.c system_ending.c system_font.c)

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
