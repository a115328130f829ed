# What is installed. The programs find their data from their own place, so the tree can be moved.
set(packaging ${CMAKE_CURRENT_LIST_DIR})
set(data_folders assets/font assets/sounds assets/sprites levels)

function(install_data destination)
  foreach(folder IN LISTS data_folders)
    install(DIRECTORY ${folder}/ DESTINATION ${destination}/${folder})
  endforeach()
endfunction()

function(install_manual destination)
  install(FILES README.md LICENSE DESTINATION ${destination})
  install(DIRECTORY docs DESTINATION ${destination})
  install(CODE "set(manual \"${destination}\")")
  install(SCRIPT ${packaging}/unlink_sources.cmake)
endfunction()

# For a port, which holds its libraries. The arguments are the packages of its compiler's runtime.
function(install_licences)
  install(FILES LICENSE DESTINATION licences RENAME skitterpool.txt)
  install(DIRECTORY ${SDL2_ttf_DIR}/../../../licences DESTINATION .)
  foreach(package IN LISTS ARGN)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
  endforeach()
endfunction()

if(WIN32)
  include(assets/ports/windows/port.cmake)
elseif(EMSCRIPTEN)
  include(assets/ports/web/port.cmake)
else()
  include(${packaging}/unix.cmake)
endif()
