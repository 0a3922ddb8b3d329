# Writes OUTPUT, a C++ file that holds the bytes of FILES under their paths within FOLDER.
foreach(file IN LISTS FILES)
  cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${FOLDER} OUTPUT_VARIABLE name)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "      {\"${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"studio/server/page_files.h\"

const std::map<std::string_view, std::string_view>& fewfont::page_files() {
  static const std::map<std::string_view, std::string_view> files = {
${entries}  };
  return files;
}
")
