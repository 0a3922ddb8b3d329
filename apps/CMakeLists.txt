if(FEWFONT_LIBTORCH)
  add_subdirectory(libtorch_only)
  add_subdirectory(trainer_module)
endif()

if(EMSCRIPTEN)
  add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check)

  add_executable(fewfont-core wasm/main.cpp)
  add_executable(fewfont-site-data site/data.cpp)
  foreach(program fewfont-core fewfont-site-data)
    target_link_libraries(${program} PRIVATE studio)
    target_link_options(${program} PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
    set_target_properties(${program} PROPERTIES SUFFIX .cjs)
  endforeach()

  add_executable(fewfont-site site/core.cpp)
  target_link_libraries(fewfont-site PRIVATE studio)
  target_link_options(fewfont-site PRIVATE --no-entry -sENVIRONMENT=worker -sMODULARIZE
    -sEXPORT_NAME=createCore -sEXPORTED_FUNCTIONS=_load_alphabets,_load_model,_answer,_forget,_work,_deliver
    -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sDYNAMIC_EXECUTION=0)
endif()

if(FEWFONT_DESKTOP)
  find_package(CLI11 REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(fewfont ${sources})
  target_link_libraries(fewfont PRIVATE pipeline server curation CLI11::CLI11)
  target_compile_definitions(fewfont PRIVATE CLI11_COMPILE FEWFONT_VERSION="${PROJECT_VERSION}")
endif()
