fewfont_library(dataset pictures text)
