# The game as WebAssembly, and the folder that a web server is given.
set(here ${CMAKE_CURRENT_LIST_DIR})

foreach(folder IN LISTS data_folders)
  target_link_options(skitterpool PRIVATE
                      "SHELL:--preload-file \"${PROJECT_SOURCE_DIR}/${folder}@/skitterpool-data/${folder}\"")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
  list(APPEND packed ${files})
endforeach()
set_target_properties(skitterpool PROPERTIES LINK_DEPENDS "${packed};${here}/imports.js")
target_link_options(skitterpool PRIVATE --js-library=${here}/imports.js
                    -sMODULARIZE -sEXPORT_NAME=Skitterpool -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
                    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB -sWASM_BIGINT
                    -sEXPORTED_RUNTIME_METHODS=FS,ccall)

install(FILES ${PROJECT_BINARY_DIR}/skitterpool.js ${PROJECT_BINARY_DIR}/skitterpool.wasm
        ${PROJECT_BINARY_DIR}/skitterpool.data DESTINATION .)
install(DIRECTORY ${here}/page/ DESTINATION .)
install(FILES assets/sprites/icon-0.svg DESTINATION . RENAME icon.svg)
install_licences(emscripten)
