# Someone else's project. It names no C++ standard, and enables no C compiler.
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES CXX)

if(TIDEPOOL_FOLDER)
  add_subdirectory(${TIDEPOOL_FOLDER} tidepool)
else()
  find_package(tidepool 0.1 REQUIRED ${COMPONENTS})
  if(TIDEPOOL_RUNTIME)
    find_package(tidepool REQUIRED COMPONENTS runtime)
  endif()
endif()

# So that warnings in the headers show.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
# So that ldd shows all that is linked.
add_link_options(LINKER:--no-as-needed)

add_executable(ecs_user ecs_user.cpp)
target_link_libraries(ecs_user PRIVATE tidepool::ecs)

if(TIDEPOOL_RUNTIME)
  add_executable(runtime_user runtime_user.cpp)
  target_link_libraries(runtime_user PRIVATE tidepool::runtime)
endif()
