# Turns the files in assets/ into C strings for assets.c.

file(GLOB asset_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/assets/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${asset_files})
foreach(file IN LISTS asset_files)
  get_filename_component(name "${file}" NAME)
  string(MAKE_C_IDENTIFIER "${name}" variable)
  ttt_c_bytes("${file}" bytes)
  string(APPEND texts "static const char ${variable}[] = ${bytes};\n")
  string(APPEND assets "\"${name}\", ${variable},\n")
endforeach()

file(CONFIGURE OUTPUT generated/report_assets.inc @ONLY CONTENT
     "@texts@static const char *const assets[] = {\n@assets@NULL};\n")
target_include_directories(ttt_reports PRIVATE ${PROJECT_BINARY_DIR}/generated)
