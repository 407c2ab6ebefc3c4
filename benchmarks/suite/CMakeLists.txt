find_package(CLI11 REQUIRED)

# Any file in entrants/ enters itself. The curves come first, and so keep their colours.
file(GLOB sources CONFIGURE_DEPENDS *.cpp entrants/*.cpp)
add_executable(suite entrants/curves.cpp ${sources})
target_include_directories(suite PRIVATE ..)
target_link_libraries(suite PRIVATE ${all_parts} CLI11::CLI11)
