fewfont_library(base geometry)
