# The libraries of a port, static and with only the formats that the game reads. build.sh runs this.
cmake_minimum_required(VERSION 3.18)
project(libraries C CXX)

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
foreach(unused SHARED TEST OFFSCREEN VULKAN LOCALE POWER)
  set(SDL_${unused} OFF CACHE BOOL "")
endforeach()
foreach(unused ZLIB BZIP2 PNG HARFBUZZ BROTLI)
  set(FT_DISABLE_${unused} ON CACHE BOOL "")
endforeach()
# FreeType's own copy of zlib would clash with libpng's, and no font here is packed.
set(options ${SOURCES}/freetype/include/freetype/config/ftoption.h)
file(READ ${options} text)
string(REPLACE "#define FT_CONFIG_OPTION_USE_ZLIB" "" text "${text}")
file(WRITE ${options} "${text}")
add_subdirectory(${SOURCES}/libsdl2 sdl)
add_subdirectory(${SOURCES}/freetype freetype)

# add_sdl_library(NAME FOLDER HEADER PATTERN...), installed so that find_package(NAME) finds it.
function(add_sdl_library name folder header)
  list(TRANSFORM ARGN PREPEND ${SOURCES}/${folder}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  add_dependencies(${name} SDL2-static)
  target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:SDL2-static,INTERFACE_INCLUDE_DIRECTORIES>)
  install(FILES ${SOURCES}/${folder}/${header} DESTINATION include/SDL2)
  install(TARGETS ${name} EXPORT ${name}Config)
  install(EXPORT ${name}Config NAMESPACE ${name}:: DESTINATION lib/cmake/${name})
endfunction()

add_sdl_library(SDL2_image libsdl2-image SDL_image.h IMG*.c)
target_compile_definitions(SDL2_image PRIVATE LOAD_SVG SDL_IMAGE_SAVE_JPG=0 SDL_IMAGE_SAVE_PNG=0)

add_sdl_library(SDL2_mixer libsdl2-mixer include/SDL_mixer.h src/*.c src/codecs/load_*.c)
target_include_directories(SDL2_mixer PRIVATE ${SOURCES}/libsdl2-mixer/include
                           ${SOURCES}/libsdl2-mixer/src ${SOURCES}/libsdl2-mixer/src/codecs)

add_sdl_library(SDL2_ttf libsdl2-ttf SDL_ttf.h SDL_ttf.c)
target_include_directories(SDL2_ttf PRIVATE $<TARGET_PROPERTY:freetype,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(SDL2_ttf INTERFACE ${CMAKE_INSTALL_PREFIX}/lib/libfreetype.a)

set(zlib_sources adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM zlib_sources PREPEND ${SOURCES}/zlib/)
add_library(z STATIC ${zlib_sources})

set(png ${SOURCES}/libpng1.6)
configure_file(${png}/scripts/pnglibconf.h.prebuilt ${png}/pnglibconf.h COPYONLY)
file(GLOB png_sources ${png}/png*.c)
list(REMOVE_ITEM png_sources ${png}/pngtest.c)
add_library(png STATIC ${png_sources})
target_include_directories(png PRIVATE ${SOURCES}/zlib)
install(TARGETS z png)
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h ${png}/png.h ${png}/pngconf.h
        ${png}/pnglibconf.h DESTINATION include)

# HarfBuzz joins the letters of borrowed fonts. A browser lends none.
set(carried libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype zlib libpng1.6)
if(NOT EMSCRIPTEN)
  list(APPEND carried harfbuzz)
  target_sources(SDL2_ttf PRIVATE ${SOURCES}/harfbuzz/src/harfbuzz.cc)
  target_include_directories(SDL2_ttf PRIVATE ${SOURCES}/harfbuzz/src)
  target_compile_definitions(SDL2_ttf PRIVATE TTF_USE_HARFBUZZ=1 HAVE_FREETYPE HB_LEAN HB_NO_AAT)
  set_source_files_properties(${SOURCES}/harfbuzz/src/harfbuzz.cc PROPERTIES COMPILE_OPTIONS
                              "-Os;-fno-exceptions;-fno-rtti;-fno-threadsafe-statics")
endif()

foreach(library IN LISTS carried)
  install(FILES ${SOURCES}/${library}/debian/copyright DESTINATION licences RENAME ${library}.txt)
endforeach()
