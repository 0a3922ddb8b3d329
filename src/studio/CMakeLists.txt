fewfont_library(studio SOURCES *.cpp USES pipeline)

# httplib's own CMake target would bring in TLS and compression, which loopback does not need.
find_path(HTTPLIB_INCLUDE_DIR httplib.h REQUIRED)
target_include_directories(studio SYSTEM PRIVATE ${HTTPLIB_INCLUDE_DIR})

file(GLOB page CONFIGURE_DEPENDS page/*.css page/*.html page/*.js page/*.svg)
set(embed ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake)
add_custom_command(OUTPUT page_files.cpp DEPENDS ${page} ${embed} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DFILES=${page}" -DOUTPUT=page_files.cpp -P ${embed})
target_sources(studio PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
