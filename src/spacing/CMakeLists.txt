fewfont_library(text tracing)
