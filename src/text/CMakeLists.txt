fewfont_package(icu-uc)
fewfont_library(base PkgConfig::icu-uc)
