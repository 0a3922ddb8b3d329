# One library for each top folder, or for each part of one that some build leaves out.
# tools/check-layers.sh checks which folder may include which.

# fewfont_library(NAME SOURCES PATTERN... USES TARGET...). With FLAT, the patterns do not reach into
# subfolders.
function(fewfont_library name)
  cmake_parse_arguments(PARSE_ARGV 1 given FLAT "" "SOURCES;USES")
  if(given_FLAT)
    file(GLOB sources CONFIGURE_DEPENDS ${given_SOURCES})
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${given_SOURCES})
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${given_USES})
endfunction()

if(EMSCRIPTEN)
  set(system wasm)
else()
  string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
endif()

fewfont_library(core SOURCES core/*.cpp USES third_party::utf8proc)
fewfont_library(platform FLAT SOURCES platform/*.cpp platform/systems/${system}.cpp
  USES core ${CMAKE_DL_LIBS})
fewfont_library(synthesis SOURCES synthesis/*.cpp USES platform third_party::highway third_party::json)
fewfont_library(finishing SOURCES finishing/*.cpp USES platform)
fewfont_library(typeface SOURCES pipeline/typeface/*.cpp USES finishing synthesis)
set(sharing_headers platform synthesis finishing typeface)

if(FEWFONT_LIBTORCH)
  fewfont_library(training SOURCES training/*.cpp USES typeface libtorch)
  target_precompile_headers(training PRIVATE <ATen/ATen.h>)
endif()

if(NOT FEWFONT_TRAINER_ONLY)
  # Pictures are decoded by libraries or, in WebAssembly, by the browser.
  if(EMSCRIPTEN)
    fewfont_library(codecs SOURCES platform/codecs/*.cpp platform/browser/*.cpp USES platform)
  else()
    fewfont_package(pictures cairo-svg gio-2.0 lept libexif libheif libjpeg libpng librsvg-2.0 libtiff-4 plutovg)
    fewfont_library(codecs SOURCES platform/codecs/*.cpp platform/desktop/*.cpp
      USES platform third_party::pictures)
  endif()
  target_link_libraries(codecs PUBLIC third_party::libharu third_party::minizip third_party::pugixml)
  fewfont_library(input SOURCES input/*.cpp
    USES codecs third_party::freetype third_party::pugixml third_party::woff2)
  fewfont_library(output SOURCES output/*.cpp USES input third_party::zlib)
  fewfont_library(pipeline FLAT SOURCES pipeline/*.cpp USES output typeface)
  add_subdirectory(studio)
  list(APPEND sharing_headers codecs input output pipeline studio)
endif()

if(FEWFONT_DESKTOP)
  fewfont_library(curation SOURCES curation/*.cpp USES input synthesis)
  add_subdirectory(api)
  list(APPEND sharing_headers curation server)
endif()

# Most files take less time to compile than the standard headers that they include.
target_precompile_headers(core PRIVATE <algorithm> <cmath> <filesystem> <format> <functional> <map>
  <memory> <mutex> <optional> <ranges> <span> <string> <vector>)
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  foreach(library IN LISTS sharing_headers)
    target_precompile_headers(${library} REUSE_FROM core)
  endforeach()
endif()
