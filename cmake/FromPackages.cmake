# The libraries as installed packages, each as a target third_party::NAME.
find_package(PkgConfig REQUIRED)

# fewfont_package(NAME MODULE...) finds the modules by pkg-config.
function(fewfont_package name)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${ARGN})
  add_library(third_party::${name} ALIAS PkgConfig::${name})
endfunction()

fewfont_package(highway libhwy)
fewfont_package(json nlohmann_json)
fewfont_package(utf8proc libutf8proc)
if(FEWFONT_TRAINER_ONLY)
  return()
endif()

fewfont_package(freetype freetype2)
fewfont_package(minizip minizip)
fewfont_package(pugixml pugixml)
fewfont_package(woff2 libwoff2dec libwoff2enc)
fewfont_package(zlib zlib)

find_library(HARU hpdf REQUIRED)
add_library(third_party::libharu INTERFACE IMPORTED)
target_link_libraries(third_party::libharu INTERFACE ${HARU})
