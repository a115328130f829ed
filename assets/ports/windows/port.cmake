# The Windows programs, and the folder that goes into the zip.
set(here ${CMAKE_CURRENT_LIST_DIR})
enable_language(RC)

set(drawing ${PROJECT_SOURCE_DIR}/assets/sprites/icon-0.svg)
foreach(side 16 24 32 48 64 256)
  add_custom_command(OUTPUT icon-${side}.png DEPENDS ${drawing} VERBATIM
                     COMMAND rsvg-convert -w ${side} -h ${side} -o icon-${side}.png ${drawing})
  list(APPEND pictures icon-${side}.png)
endforeach()
add_custom_command(OUTPUT skitterpool.ico DEPENDS ${pictures}
                   COMMAND icotool --create -o skitterpool.ico ${pictures})
configure_file(${here}/skitterpool.rc.in skitterpool.rc)
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/skitterpool.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/skitterpool.rc PROPERTIES OBJECT_DEPENDS
                            "${PROJECT_BINARY_DIR}/skitterpool.ico;${here}/skitterpool.manifest")

# CRT_glob.o expands *.txt, as a Windows shell does not. The stack is as large as on Linux.
set_target_properties(skitterpool PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(skitterpool PRIVATE resources)
target_link_options(skitterpool PRIVATE -static -s -l:CRT_glob.o LINKER:--stack,8388608)

add_executable(terminal ${here}/terminal.c)
set_target_properties(terminal PROPERTIES OUTPUT_NAME skitterpool SUFFIX .com)
target_link_options(terminal PRIVATE -static -s)
add_dependencies(skitterpool terminal)

install(TARGETS skitterpool terminal DESTINATION .)
install_data(skitterpool-data)
install_manual(manual)
install_licences(mingw-w64-common gcc-mingw-w64-base)
install(FILES ${here}/README.txt DESTINATION .)
