include("${CMAKE_CURRENT_LIST_DIR}/fewfontTargets.cmake")

# A program loads its C++ runtime before fewfont's, and the system's may be too old for it.
# The right one is bundled, or lies beside the library in a conda environment.
find_file(FEWFONT_CXX_RUNTIME libstdc++.so.6 NO_CACHE NO_DEFAULT_PATH
  PATHS "${CMAKE_CURRENT_LIST_DIR}/../../fewfont" "${CMAKE_CURRENT_LIST_DIR}/../..")
if(FEWFONT_CXX_RUNTIME)
  set_property(TARGET fewfont::fewfont PROPERTY INTERFACE_LINK_LIBRARIES "${FEWFONT_CXX_RUNTIME}")
endif()
