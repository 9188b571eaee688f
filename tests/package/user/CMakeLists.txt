# Someone else's project, which docs/cpp-package.md quotes. It names no C++ standard, and enables no C compiler.
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES CXX)

if(TIDEPOOL_URL)
  include(FetchContent)
  FetchContent_Declare(tidepool GIT_REPOSITORY ${TIDEPOOL_URL} GIT_TAG main)
  FetchContent_MakeAvailable(tidepool)
elseif(OTHER_COMPONENT)
  find_package(tidepool 0.1 REQUIRED COMPONENTS ${OTHER_COMPONENT})
else()
  find_package(tidepool 0.1 REQUIRED)
  if(TIDEPOOL_RUNTIME)
    find_package(tidepool 0.1 REQUIRED COMPONENTS runtime)
  endif()
endif()

# So that warnings in the headers show.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
# So that ldd shows all that is linked.
add_link_options(LINKER:--no-as-needed)

add_executable(my_program ecs_user.cpp)
target_link_libraries(my_program PRIVATE tidepool::ecs)

if(TIDEPOOL_RUNTIME)
  add_executable(my_host runtime_user.cpp)
  target_link_libraries(my_host PRIVATE tidepool::runtime)
endif()
