file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fewfont-calibrate ${sources})
target_link_libraries(fewfont-calibrate PRIVATE dataset font_reader font_writer spacing)
