fewfont_library(font_writer spacing)
