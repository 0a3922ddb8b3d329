fewfont_library(dataset libtorch)
target_precompile_headers(model PRIVATE <ATen/ATen.h>)
