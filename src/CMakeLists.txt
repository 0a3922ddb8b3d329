# These libraries also make up the shared one, which exports only include/fewfont.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# Makes a library of the current folder, which may use only what is listed.
function(fewfont_library)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(${folder} STATIC ${sources})
  target_include_directories(${folder} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${folder} PUBLIC ${ARGN})
endfunction()

# Finds a library by pkg-config, as the target PkgConfig::<name>.
function(fewfont_package name)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${name})
endfunction()

foreach(package cairo freetype2 icu-uc lept libexif libheif libhwy libpng librsvg-2.0 libwoff2dec libwoff2enc zlib)
  fewfont_package(${package})
  list(APPEND packages PkgConfig::${package})
endforeach()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(api|studio)/[^/]*$")
add_library(pipeline STATIC ${sources})
target_include_directories(pipeline PUBLIC .)
target_link_libraries(pipeline PUBLIC ${packages} harfbuzz::harfbuzz pugixml::pugixml libtorch Threads::Threads ${CMAKE_DL_LIBS})
foreach(name curation evaluation training proof sheets dataset font_reader font_writer spacing model_files extending)
  add_library(${name} ALIAS pipeline)
endforeach()
add_subdirectory(api)
add_subdirectory(studio)
