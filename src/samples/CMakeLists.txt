fewfont_library(font_reader sheets)
