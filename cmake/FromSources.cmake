# The targets of FromPackages.cmake, built from the sources that sources.tsv pins, for machines and
# platforms that have no packages. Only FreeType needs its own build files.
if(NOT EXISTS ${FEWFONT_SOURCES}/.ready)
  message(FATAL_ERROR "${FEWFONT_SOURCES} lacks the libraries' sources. Run `make sources` on a "
    "machine with a network, and copy that folder here.")
endif()

# fewfont_source(NAME INCLUDE_FOLDER FILE_PATTERN...), with paths below the library's folder.
function(fewfont_source name include)
  list(TRANSFORM ARGN PREPEND ${FEWFONT_SOURCES}/${name}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${FEWFONT_SOURCES}/${name}/${include})
  target_compile_options(${name} PRIVATE -w)
  add_library(third_party::${name} ALIAS ${name})
endfunction()

add_library(third_party::json INTERFACE IMPORTED)
target_include_directories(third_party::json INTERFACE ${FEWFONT_SOURCES}/json/include)
fewfont_source(highway . hwy/abort.cc hwy/targets.cc)
fewfont_source(utf8proc . utf8proc.c)
if(FEWFONT_TRAINER_ONLY)
  return()
endif()

fewfont_source(brotli c/include c/common/*.c c/dec/*.c c/enc/*.c)
fewfont_source(pugixml src src/pugixml.cpp)
fewfont_source(woff2 include src/font.cc src/glyph.cc src/normalize.cc src/table_tags.cc
  src/transform.cc src/variable_length.cc src/woff2_common.cc src/woff2_dec.cc src/woff2_enc.cc
  src/woff2_out.cc)
target_link_libraries(woff2 PRIVATE brotli)
fewfont_source(zlib . adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c
  contrib/minizip/ioapi.c contrib/minizip/unzip.c)
target_include_directories(zlib SYSTEM PUBLIC ${FEWFONT_SOURCES}/zlib/contrib)
add_library(third_party::minizip ALIAS zlib)

fewfont_source(libharu include src/*.c)
file(CONFIGURE OUTPUT libharu/hpdf_config.h CONTENT "#define LIBHPDF_HAVE_NOPNGLIB\n")
target_include_directories(libharu SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/libharu)
target_link_libraries(libharu PRIVATE zlib)

set(SKIP_INSTALL_ALL ON)
foreach(feature BROTLI BZIP2 HARFBUZZ PNG ZLIB)
  set(FT_DISABLE_${feature} ON CACHE BOOL "")
endforeach()
add_subdirectory(${FEWFONT_SOURCES}/freetype freetype EXCLUDE_FROM_ALL SYSTEM)
target_compile_options(freetype PRIVATE -w)
target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB)
target_link_libraries(freetype PRIVATE zlib)
add_library(third_party::freetype ALIAS freetype)
