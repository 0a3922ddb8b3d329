fewfont_library(accents alignment curation extending font_writer inference library samples spacing styling ${CMAKE_DL_LIBS})
