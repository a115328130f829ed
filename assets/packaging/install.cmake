# The installed tree, and the packages made from it. The programs find their data at
# ../share/skitterpool, so the tree runs wherever it is moved.
set(here ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS skitterpool buoyherd DESTINATION bin)
install(DIRECTORY assets/font assets/sounds assets/sprites DESTINATION share/skitterpool/assets)
install(DIRECTORY levels DESTINATION share/skitterpool FILES_MATCHING PATTERN "*.txt")
install(FILES ${here}/skitterpool.desktop DESTINATION share/applications)
install(FILES ${here}/skitterpool.metainfo.xml DESTINATION share/metainfo
        RENAME games.skitterpool.Skitterpool.metainfo.xml)
install(FILES assets/sprites/icon-0.svg DESTINATION share/icons/hicolor/scalable/apps
        RENAME skitterpool.svg)
install(FILES ${here}/skitterpool.6 DESTINATION share/man/man6)
install(FILES LICENSE DESTINATION share/doc/skitterpool RENAME copyright)
install(FILES README.md DESTINATION share/doc/skitterpool)
install(DIRECTORY docs DESTINATION share/doc/skitterpool)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "Skitterpool contributors")
set(CPACK_PACKAGE_VENDOR "Skitterpool contributors")
set(CPACK_PACKAGE_DESCRIPTION "A maze game with tides, replays, a practice mode and a maze editor.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libfontconfig1) # loaded, not linked
include(CPack)
