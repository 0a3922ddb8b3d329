fewfont_library(studio FLAT SOURCES *.cpp jobs/*.cpp project/*.cpp routes/*.cpp uploads/*.cpp
  USES pipeline)
if(NOT FEWFONT_DESKTOP)
  return()
endif()

fewfont_library(server SOURCES server/*.cpp USES studio)

# httplib's own CMake target would bring in TLS and compression, which loopback does not need.
find_path(HTTPLIB_INCLUDE_DIR httplib.h REQUIRED)
target_include_directories(server SYSTEM PRIVATE ${HTTPLIB_INCLUDE_DIR})

file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*.css page/*.html page/*.js page/*.svg)
set(embed ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake)
add_custom_command(OUTPUT page_files.cpp DEPENDS ${page} ${embed} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DFILES=${page}" -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/page
    -DOUTPUT=page_files.cpp -P ${embed})
target_sources(server PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
