# Run while installing. The source is not installed, so the manual's links to it become plain words.
if(NOT IS_ABSOLUTE "${manual}")
  set(manual "${CMAKE_INSTALL_PREFIX}/${manual}")
endif()
file(GLOB pages "$ENV{DESTDIR}${manual}/*.md" "$ENV{DESTDIR}${manual}/docs/*.md")
foreach(page IN LISTS pages)
  file(READ "${page}" text)
  string(REGEX REPLACE "\\[([^][]*)\\]\\((\\.\\./)?(src|include|tests|assets|levels|run|\\.ci|CMakeLists\\.txt)(/[^)]*)?\\)"
         "\\1" text "${text}")
  file(WRITE "${page}" "${text}")
endforeach()
