fewfont_library(dataset text tracing)
