# The installed tree by GNUInstallDirs, and the .deb and .tar.gz that are made from it.
set(shared ${CMAKE_INSTALL_DATAROOTDIR})

install(TARGETS skitterpool buoyherd)
install_data(${CMAKE_INSTALL_DATADIR}/skitterpool)
install_manual(${CMAKE_INSTALL_DOCDIR})
install(FILES ${packaging}/skitterpool.desktop DESTINATION ${shared}/applications)
install(FILES ${packaging}/skitterpool.metainfo.xml DESTINATION ${shared}/metainfo
        RENAME games.skitterpool.Skitterpool.metainfo.xml)
install(FILES assets/sprites/icon-0.svg DESTINATION ${shared}/icons/hicolor/scalable/apps
        RENAME skitterpool.svg)
install(FILES ${packaging}/skitterpool.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${packaging}/libraries.txt DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON) # or packing would build the tests
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/arrange.cmake)
set(CPACK_PACKAGE_CONTACT "Skitterpool contributors")
set(CPACK_PACKAGE_VENDOR "Skitterpool contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maze game of a crab in a tidal rock pool")
set(CPACK_PACKAGE_DESCRIPTION
    "Skitter the crab gathers pearls while the pool's hunters give chase, each in
its own way. It has tides, replays, a practice mode and a maze editor.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libfontconfig1) # loaded, not linked
include(CPack)
