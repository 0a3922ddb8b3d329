if(FEWFONT_TRAINER_ONLY)
  add_executable(fewfont-train train_main.cpp)
  target_link_libraries(fewfont-train PRIVATE training)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/train_main.cpp$")
add_executable(fewfont ${sources})
target_link_libraries(fewfont PRIVATE pipeline curation training CLI11::CLI11)
target_compile_definitions(fewfont PRIVATE
  FEWFONT_VERSION="${PROJECT_VERSION}" FEWFONT_MODELS="${PROJECT_SOURCE_DIR}/models")
