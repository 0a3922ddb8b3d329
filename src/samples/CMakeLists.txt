fewfont_package(lept)
fewfont_package(libexif)
fewfont_library(font_reader tracing PkgConfig::lept PkgConfig::libexif)
