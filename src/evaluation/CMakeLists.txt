fewfont_library(model tracing)
