fewfont_library(geometry text)
