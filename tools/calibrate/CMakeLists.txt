find_package(harfbuzz REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fewfont-calibrate ${sources})
target_link_libraries(fewfont-calibrate PRIVATE finishing output harfbuzz::harfbuzz)
