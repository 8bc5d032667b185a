# The program finds its files from where it is (src/base/installation.c), so the layout is fixed.
set(SHARE share/gravesight)
install(TARGETS gravesight DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data ${PROJECT_SOURCE_DIR}/gfx ${PROJECT_SOURCE_DIR}/examples
  ${PROJECT_BINARY_DIR}/sounds ${PROJECT_BINARY_DIR}/music
  DESTINATION ${SHARE} PATTERN ".*" EXCLUDE)

# The fonts are copied, so that a moved installation needs none from the system.
foreach(face plain bold title)
  string(TOUPPER ${face} name)
  file(REAL_PATH ${GRAVESIGHT_${name}_FONT} font)
  install(FILES ${font} DESTINATION ${SHARE}/fonts RENAME ${face}.ttf)
endforeach()
foreach(package fonts-lato fonts-vollkorn)
  install(FILES /usr/share/doc/${package}/copyright
    DESTINATION ${SHARE}/fonts RENAME ${package}.copyright OPTIONAL)
endforeach()

install(FILES gravesight.desktop DESTINATION share/applications)
install(FILES game.gravesight.Gravesight.metainfo.xml DESTINATION share/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/gfx/icon.svg
  DESTINATION share/icons/hicolor/scalable/apps RENAME gravesight.svg)
file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/gravesight.6.gz
  PATHS ${CMAKE_CURRENT_SOURCE_DIR}/gravesight.6 FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS gravesight.6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gravesight.6.gz DESTINATION share/man/man6)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/gravesight)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
  ${PROJECT_SOURCE_DIR}/LICENSE
  DESTINATION share/doc/gravesight)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/gravesight RENAME copyright)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME gravesight)
set(CPACK_PACKAGE_CONTACT "The Gravesight authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based tactics game: three mages against ghosts")
set(CPACK_PACKAGE_DESCRIPTION "There are no dice, undo is free, and Foresight shows exactly what every ghost
will do. It has a campaign on a war map, sieges and skirmishes, and every
ghost's mind is a text file.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
