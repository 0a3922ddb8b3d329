fewfont_library(Threads::Threads)
