fewfont_library(dataset)
