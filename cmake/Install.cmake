# The layout is fixed, since the program and the library find their files relative to themselves.
option(FEWFONT_BUNDLE "Install the libraries that fewfont needs with it, in lib/fewfont" ON)

install(TARGETS fewfont RUNTIME DESTINATION bin)
install(TARGETS api EXPORT fewfont LIBRARY DESTINATION lib FILE_SET HEADERS DESTINATION include)
install(DIRECTORY models/ recipes DESTINATION share/fewfont)
install(FILES CHANGELOG.md LICENSE NOTICE.md DESTINATION share/doc/fewfont)
install(DIRECTORY licenses DESTINATION share/doc/fewfont)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(fewfontConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT fewfont FILE fewfontTargets.cmake NAMESPACE fewfont:: DESTINATION lib/cmake/fewfont)
install(FILES cmake/fewfontConfig.cmake
  ${PROJECT_BINARY_DIR}/fewfontConfigVersion.cmake DESTINATION lib/cmake/fewfont)

if(FEWFONT_LIBTORCH)
  install(TARGETS trainer LIBRARY DESTINATION lib/fewfont COMPONENT trainer EXCLUDE_FROM_ALL)
endif()

# fewfont_bundle(COMPONENT TARGET INSTALLED_FILE LIBRARY_FOLDER...): on installing, copies the
# libraries that the target loads from those folders of conda environments.
function(fewfont_bundle component target installed)
  # One search path serves both places. Left to change it on installing, CMake would end the
  # build's with an empty entry, which means the current folder.
  set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON
    INSTALL_RPATH "$ORIGIN/../lib/fewfont;${ARGN}")
  if(component STREQUAL "trainer")
    set(only_if_asked EXCLUDE_FROM_ALL)
  else()
    # Symbols are a third of the libraries' size. MKL, which the trainer has, may not be changed.
    set(strip ${CMAKE_STRIP})
  endif()
  install(CODE "
    set(BUILT \"$<TARGET_FILE:${target}>\")
    set(INSTALLED \"${installed}\")
    set(FOLDERS \"${ARGN}\")
    set(CMAKE_OBJDUMP \"${CMAKE_OBJDUMP}\")
    set(STRIP \"${strip}\")
    include(\"${PROJECT_SOURCE_DIR}/cmake/Bundle.cmake\")" COMPONENT ${component} ${only_if_asked})
endfunction()

if(FEWFONT_BUNDLE)
  # What an earlier installation bundled, its trainer included, would not match this one.
  install(CODE [[file(REMOVE_RECURSE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lib/fewfont")]])
  cmake_path(GET HARU PARENT_PATH libraries)
  fewfont_bundle(Unspecified fewfont bin/fewfont ${libraries})
  fewfont_bundle(Unspecified api lib/$<TARGET_FILE_NAME:api> ${libraries})
  if(FEWFONT_LIBTORCH)
    fewfont_bundle(trainer trainer lib/fewfont/trainer.so ${libraries} ${FEWFONT_LIBTORCH}/lib)
  endif()
endif()
