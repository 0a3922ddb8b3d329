fewfont_library(model)
target_precompile_headers(training REUSE_FROM model)
