add_library(trainer MODULE module.cpp)
target_link_libraries(trainer PRIVATE training)
target_link_options(trainer PRIVATE LINKER:--no-undefined LINKER:--exclude-libs,ALL)
set_target_properties(trainer PROPERTIES PREFIX ""
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/fewfont)
