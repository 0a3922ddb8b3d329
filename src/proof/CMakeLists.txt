fewfont_package(librsvg-2.0)
fewfont_package(cairo-pdf)
fewfont_library(font_writer PkgConfig::librsvg-2.0 PkgConfig::cairo-pdf)
