fewfont_library()
