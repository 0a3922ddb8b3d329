cmake_minimum_required(VERSION 4.4)
project(make_font LANGUAGES CXX)

find_package(fewfont 0.1 REQUIRED)
add_executable(make_font make_font.cpp)
target_link_libraries(make_font PRIVATE fewfont::fewfont)
