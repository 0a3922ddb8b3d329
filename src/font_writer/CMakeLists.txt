fewfont_library(geometry text harfbuzz::harfbuzz)
