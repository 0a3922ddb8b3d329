fewfont_library(dataset font_reader tracing)
