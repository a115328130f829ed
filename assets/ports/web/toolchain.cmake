include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
