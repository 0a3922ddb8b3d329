# These libraries also make up the shared one, which exports only include/fewfont.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# Makes a library of the current folder, which may use only what is listed.
function(fewfont_library)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(${folder} STATIC ${sources})
  target_include_directories(${folder} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${folder} PUBLIC ${ARGN})
endfunction()

# Finds a library by pkg-config, as the target PkgConfig::<name>.
function(fewfont_package name)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${name})
endfunction()

if(FEWFONT_TRAINER_ONLY)
  set(folders base geometry dataset model_files model training tracing evaluation)
else()
  file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
  list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
endif()
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()
