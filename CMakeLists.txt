cmake_minimum_required(VERSION 4.4)
project(compat VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "whether an ML framework runs on an NVIDIA GPU, why not, and how to fix it")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "compat needs GCC 16 or newer; ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
endif()

option(COMPAT_TESTS "Build the tests" ON)
option(COMPAT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Small code starts sooner and keeps the program under its limit. engine/CMakeLists.txt lists what is built for speed.
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG -ffunction-sections -fdata-sections")
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Modules.cmake)
include(cmake/Embed.cmake)
include(cmake/Abseil.cmake)
include(cmake/Cuda.cmake)
find_package(Threads REQUIRED)

# The system's C++ library may be older than the compiler's, and dynamic linking would be most of the run time of `why`.
add_link_options(-static-libstdc++ -static-libgcc LINKER:--as-needed)

add_library(compat_options INTERFACE)
target_include_directories(compat_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(compat_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
# g++ raises these falsely: for std::optional, and for a function that takes a temporary and returns a reference.
target_compile_options(compat_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized -Wno-dangling-reference>)
target_link_libraries(compat_options INTERFACE Threads::Threads ${CMAKE_DL_LIBS})
if(COMPAT_SANITIZE)
  target_compile_options(compat_options INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_definitions(compat_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(compat_options INTERFACE -fsanitize=address,undefined)
else()
  target_link_options(compat_options INTERFACE -no-pie)
endif()
# libarchive's writers refer to every other format, and so to libxml2, in code that is never reached.
target_link_options(compat_options INTERFACE LINKER:--gc-sections)

# Unoptimised, most of a build is reading these. The optimised build goes without, and so finds a missing include.
if(COMPAT_SANITIZE)
  file(CONFIGURE OUTPUT headers.cpp CONTENT "")
  add_library(compat_headers OBJECT "${CMAKE_BINARY_DIR}/headers.cpp")
  target_link_libraries(compat_headers PRIVATE compat_options)
  target_compile_definitions(compat_headers PRIVATE FMT_HEADER_ONLY)
  target_precompile_headers(compat_headers PRIVATE <chrono> <filesystem> <set> <variant> <fmt/format.h> <nlohmann/json.hpp>)
endif()

add_library(compat_engine INTERFACE)
add_subdirectory(kernels)
add_subdirectory(engine)
add_subdirectory(cli)
add_subdirectory(packaging)
if(COMPAT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
