fewfont_library(model_files libtorch)
target_precompile_headers(model PRIVATE <ATen/ATen.h>)
