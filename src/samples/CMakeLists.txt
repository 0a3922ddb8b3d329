fewfont_library(font_reader font_writer sheets)
