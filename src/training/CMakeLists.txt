fewfont_library(model)
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  target_precompile_headers(training REUSE_FROM model)
endif()
