# Run on installing: copies the libraries that the file BUILT loads from FOLDERS, which are lib
# folders of conda environments, with the licences of their packages. INSTALLED is its new place.
cmake_policy(VERSION 3.25...4.4)
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(licences share/doc/fewfont/licenses)
if(NOT EXISTS "${prefix}/lib/fewfont")
  file(WRITE "${prefix}/${licences}/packages.tsv" "package\tversion\tlicence\n")
endif()

file(GET_RUNTIME_DEPENDENCIES MODULES "${BUILT}" RESOLVED_DEPENDENCIES_VAR needed
  UNRESOLVED_DEPENDENCIES_VAR of_the_system CONFLICTING_DEPENDENCIES_PREFIX twice)
list(APPEND needed ${twice_FILENAMES})

foreach(folder IN LISTS FOLDERS)
  # MKL opens the kernels for its processor by name.
  file(GLOB kernels "${folder}/libmkl_avx*.so.*" "${folder}/libmkl_def.so.*"
    "${folder}/libmkl_mc*.so.*" "${folder}/libmkl_vml_*.so.*")
  set(names)
  foreach(file IN LISTS needed kernels)
    cmake_path(GET file FILENAME name)
    if(EXISTS "${folder}/${name}" AND NOT EXISTS "${prefix}/lib/fewfont/${name}")
      list(APPEND names "${name}")
      file(INSTALL "${folder}/${name}" DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/fewfont"
        TYPE SHARED_LIBRARY FOLLOW_SYMLINK_CHAIN MESSAGE_NEVER)
      if(STRIP)
        execute_process(COMMAND "${STRIP}" --strip-unneeded "${prefix}/lib/fewfont/${name}"
          COMMAND_ERROR_IS_FATAL ANY)
      endif()
    endif()
  endforeach()
  if(NOT names)
    continue()
  endif()

  list(JOIN names "|" any_name)
  string(REGEX REPLACE "[+.]" "[\\0]" any_name "${any_name}")
  file(GLOB records "${folder}/../conda-meta/*.json")
  foreach(record IN LISTS records)
    file(READ "${record}" json)
    # The last three are only headers, compiled into the program.
    if(NOT json MATCHES "\"lib/(${any_name})\"" AND NOT record MATCHES "/(cli11|cpp-httplib|nlohmann_json)-[0-9][^/]*$")
      continue()
    endif()
    string(JSON name GET "${json}" name)
    string(JSON version GET "${json}" version)
    string(JSON licence GET "${json}" license)
    string(JSON unpacked ERROR_VARIABLE unknown GET "${json}" extracted_package_dir)
    file(APPEND "${prefix}/${licences}/packages.tsv" "${name}\t${version}\t${licence}\n")
    if(EXISTS "${unpacked}/info/licenses")
      file(INSTALL "${unpacked}/info/licenses/" DESTINATION "${CMAKE_INSTALL_PREFIX}/${licences}/${name}"
        MESSAGE_NEVER)
    endif()
  endforeach()
endforeach()

# The installed file must not look in the environment.
cmake_path(GET INSTALLED PARENT_PATH place)
set(way lib/fewfont)
cmake_path(RELATIVE_PATH way BASE_DIRECTORY "${place}")
file(RPATH_SET FILE "${prefix}/${INSTALLED}" NEW_RPATH "$ORIGIN/${way}")
