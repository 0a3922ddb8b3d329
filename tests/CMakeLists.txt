file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC pipeline proof GTest::gmock GTest::gtest_main)
target_compile_definitions(test_support PRIVATE
  FEWFONT_ROOT="${PROJECT_SOURCE_DIR}" FEWFONT_PROGRAM="$<TARGET_FILE:fewfont>")

# Each file is a program and one CTest entry. Those under networks/ may include LibTorch.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  if(source MATCHES "/networks/[^/]*$")
    target_link_libraries(${name} PRIVATE evaluation training)
  endif()
  if(name MATCHES "^(api|studio)_test$")
    target_link_libraries(${name} PRIVATE ${CMAKE_MATCH_1})
  endif()
  if(name STREQUAL "stored_formats_test")
    target_link_libraries(${name} PRIVATE studio)
  endif()
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_dependencies(${name} fewfont)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

add_subdirectory(fuzz)

add_executable(api_example ${PROJECT_SOURCE_DIR}/examples/api/make_font.cpp)
target_link_libraries(api_example PRIVATE api)
set_target_properties(api_example PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_test(NAME install_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
add_test(NAME browser_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/browser/run.sh)
set_tests_properties(browser_test PROPERTIES SKIP_RETURN_CODE 77
  ENVIRONMENT FEWFONT_PROGRAM=$<TARGET_FILE:fewfont>)
