fewfont_library(base tracing)
