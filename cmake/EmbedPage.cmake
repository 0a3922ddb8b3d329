# Writes OUTPUT, a C++ file that holds the bytes of FILES.
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "      {\"${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"studio/page_files.h\"

const std::map<std::string_view, std::string_view>& fewfont::page_files() {
  static const std::map<std::string_view, std::string_view> files = {
${entries}  };
  return files;
}
")
