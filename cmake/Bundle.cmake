# Run on installing: copies what PROGRAM needs from LIBRARIES, a conda environment's lib folder,
# with the licences of the packages that it comes from.
cmake_policy(VERSION 3.25...4.4)
file(REAL_PATH "${LIBRARIES}" libraries)

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PROGRAM}" RESOLVED_DEPENDENCIES_VAR resolved
  UNRESOLVED_DEPENDENCIES_VAR of_the_system CONFLICTING_DEPENDENCIES_PREFIX twice)
# MKL opens the kernels for its processor by name.
file(GLOB kernels "${libraries}/libmkl_avx*.so.*" "${libraries}/libmkl_def.so.*"
  "${libraries}/libmkl_mc*.so.*" "${libraries}/libmkl_vml_*.so.*")
set(names)
foreach(file IN LISTS resolved twice_FILENAMES kernels)
  cmake_path(GET file FILENAME name)
  if(EXISTS "${libraries}/${name}")
    list(APPEND names "${name}")
    file(INSTALL "${libraries}/${name}" DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/fewfont"
      TYPE SHARED_LIBRARY FOLLOW_SYMLINK_CHAIN MESSAGE_NEVER)
  endif()
endforeach()

# The installed files must not look in the environment.
foreach(file "bin/fewfont" "lib/${API}")
  file(RPATH_SET FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${file}" NEW_RPATH "$ORIGIN/../lib/fewfont")
endforeach()

set(licences "${CMAKE_INSTALL_PREFIX}/share/doc/fewfont/licenses")
list(JOIN names "|" any_name)
string(REGEX REPLACE "[+.]" "[\\0]" any_name "${any_name}")
set(table "package\tversion\tlicence\n")
file(GLOB records "${libraries}/../conda-meta/*.json")
foreach(record IN LISTS records)
  file(READ "${record}" json)
  string(JSON name GET "${json}" name)
  # The last three are only headers, compiled into the program.
  if(NOT json MATCHES "\"lib/(${any_name})\"" AND NOT name MATCHES "^(cli11|cpp-httplib|nlohmann_json)$")
    continue()
  endif()
  string(JSON version GET "${json}" version)
  string(JSON licence GET "${json}" license)
  string(JSON unpacked ERROR_VARIABLE unknown GET "${json}" extracted_package_dir)
  string(APPEND table "${name}\t${version}\t${licence}\n")
  if(EXISTS "${unpacked}/info/licenses")
    file(INSTALL "${unpacked}/info/licenses/" DESTINATION "${licences}/${name}" MESSAGE_NEVER)
  endif()
endforeach()
file(WRITE "$ENV{DESTDIR}${licences}/packages.tsv" "${table}")
