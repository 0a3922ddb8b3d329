file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fewfont-bench ${sources})
target_link_libraries(fewfont-bench PRIVATE api test_support training)
add_dependencies(fewfont-bench fewfont)
