fewfont_library(geometry)
