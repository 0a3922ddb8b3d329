# The layout is fixed, since the program and the library find their files relative to themselves.
option(FEWFONT_BUNDLE "Install the libraries that fewfont needs with it, in lib/fewfont" ON)

install(TARGETS fewfont RUNTIME DESTINATION bin)
install(TARGETS api EXPORT fewfont LIBRARY DESTINATION lib FILE_SET HEADERS DESTINATION include)
install(DIRECTORY models/ recipes DESTINATION share/fewfont)
install(FILES LICENSE NOTICE.md DESTINATION share/doc/fewfont)
install(DIRECTORY licenses DESTINATION share/doc/fewfont)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(fewfontConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT fewfont FILE fewfontTargets.cmake NAMESPACE fewfont:: DESTINATION lib/cmake/fewfont)
install(FILES cmake/fewfontConfig.cmake
  ${PROJECT_BINARY_DIR}/fewfontConfigVersion.cmake DESTINATION lib/cmake/fewfont)

if(FEWFONT_BUNDLE)
  cmake_path(GET TORCH_CPU PARENT_PATH libraries)
  # One search path serves both places. Left to change it on installing, CMake would end the
  # build's with an empty entry, which means the current folder.
  set_target_properties(fewfont api PROPERTIES BUILD_WITH_INSTALL_RPATH ON
    INSTALL_RPATH "$ORIGIN/../lib/fewfont;${libraries}")
  install(CODE "
    set(PROGRAM \"$<TARGET_FILE:fewfont>\")
    set(API \"$<TARGET_FILE_NAME:api>\")
    set(LIBRARIES \"${libraries}\")
    set(CMAKE_OBJDUMP \"${CMAKE_OBJDUMP}\")")
  install(SCRIPT cmake/Bundle.cmake)
endif()
