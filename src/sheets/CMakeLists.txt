fewfont_library(pages)
