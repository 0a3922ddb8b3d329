fewfont_library(curation font_writer library model samples spacing)
