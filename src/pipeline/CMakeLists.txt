fewfont_library(alignment curation extending font_writer library model samples spacing styling ${CMAKE_DL_LIBS})
