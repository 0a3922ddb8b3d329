add_subdirectory(libtorch_only)
if(FEWFONT_TRAINER_ONLY)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fewfont ${sources})
target_link_libraries(fewfont PRIVATE pipeline proof studio curation evaluation training CLI11::CLI11)
target_compile_definitions(fewfont PRIVATE FEWFONT_VERSION="${PROJECT_VERSION}")
