set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# These would reach a project that holds ours.
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  find_program(MOLD mold)
  if(MOLD)
    add_link_options(-fuse-ld=mold)
  endif()
elseif(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()

# Asserts stay on: they guard our own bugs, and a game's hot loops are generated code.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
# The build type of `./dev fuzz`.
set(CMAKE_CXX_FLAGS_FUZZ
  "-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS")

# A fused multiply-add rounds differently, and results must not depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# Asserts name their file as the checkout does, so that what is installed holds no path of the machine that built it.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(TIDEPOOL_WERROR)
  add_compile_options(-Werror)
endif()

# CMake would mark all that is precompiled as system headers, hiding ours from warnings and from clang-tidy.
set(CMAKE_PCH_PROLOGUE "")

# The standard library of GCC 12 calls a deprecated function in its own std::stable_sort, and clang blames us.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_FLAGS -Werror)
check_cxx_source_compiles("#include <algorithm>
  int main() { int items[2]{}; std::stable_sort(items, items + 2); }" STABLE_SORT_IS_QUIET)
unset(CMAKE_REQUIRED_FLAGS)
if(NOT STABLE_SORT_IS_QUIET)
  add_compile_options(-Wno-deprecated-declarations)
endif()

# The moc of Qt 6.4 cannot parse GCC's <concepts>, and has no use for it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
