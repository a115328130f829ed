# Run by CPack on the installed tree: what each kind of package needs besides.
set(tree ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})

if(CPACK_GENERATOR STREQUAL "TGZ")
  file(COPY ${CMAKE_CURRENT_LIST_DIR}/README.txt DESTINATION ${tree})
  return()
endif()

# Debian keeps games apart, and has its own names for the licence and the changelog.
set(docs ${tree}/share/doc/skitterpool)
if(EXISTS ${tree}/bin)
  file(MAKE_DIRECTORY ${tree}/share/games)
  file(RENAME ${tree}/bin ${tree}/games)
  file(RENAME ${tree}/share/skitterpool ${tree}/share/games/skitterpool)
endif()
file(RENAME ${docs}/LICENSE ${docs}/copyright)
file(CREATE_LINK copyright ${docs}/LICENSE SYMBOLIC)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "skitterpool (${CPACK_PACKAGE_VERSION}) stable; urgency=medium

  * The changes are in docs/CHANGELOG.md, beside this file.

 -- ${CPACK_PACKAGE_CONTACT} <>  ${now}
")
execute_process(COMMAND gzip -9n ${docs}/changelog ${tree}/share/man/man6/skitterpool.6
                COMMAND_ERROR_IS_FATAL ANY)
