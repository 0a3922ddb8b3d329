fewfont_package(libhwy)
fewfont_library(model PkgConfig::libhwy)
