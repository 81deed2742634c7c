add_executable(compile_catalog "${PROJECT_SOURCE_DIR}/tools/compile_catalog.cpp")
target_link_libraries(compile_catalog PRIVATE compat_compile compat_advice)

set(catalog "${CMAKE_BINARY_DIR}/catalog.sqlite")
set(recording "${CMAKE_BINARY_DIR}/catalog.recording")
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/*.yaml")
add_custom_command(OUTPUT "${catalog}" "${recording}" COMMAND compile_catalog data "${catalog}" "${recording}"
  DEPENDS compile_catalog ${data_files} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMENT "Compiling the catalogue")

compat_module(layers compat_compile compat_advice)
compat_embed(compat_layers catalog "${catalog}")
compat_embed(compat_layers recording "${recording}")
