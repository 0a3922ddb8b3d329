add_library(api SHARED fewfont.cpp)
set_target_properties(api PROPERTIES OUTPUT_NAME fewfont EXPORT_NAME fewfont
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_sources(api PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include
  FILES ${PROJECT_SOURCE_DIR}/include/fewfont/fewfont.h)
target_compile_features(api INTERFACE cxx_std_17)
target_compile_definitions(api PRIVATE FEWFONT_VERSION="${PROJECT_VERSION}")
target_link_libraries(api PRIVATE pipeline)
target_link_options(api PRIVATE LINKER:--no-undefined LINKER:--exclude-libs,ALL)
# In C++23, std::format calls helpers for 16-bit floats that an older system's libgcc_s lacks, and a
# program is linked with that one. These come from the static library.
target_link_libraries(api PRIVATE $<$<CXX_COMPILER_ID:GNU>:gcc>)
