if(FEWFONT_TRAINER_ONLY)
  add_executable(fewfont-train train_main.cpp)
  target_link_libraries(fewfont-train PRIVATE training)
  return()
endif()

add_executable(fewfont main.cpp generate_command.cpp curate_commands.cpp train_command.cpp progress_bar.cpp)
target_link_libraries(fewfont PRIVATE pipeline curation training CLI11::CLI11)
target_compile_definitions(fewfont PRIVATE
  FEWFONT_VERSION="${PROJECT_VERSION}" FEWFONT_MODELS="${PROJECT_SOURCE_DIR}/models")
