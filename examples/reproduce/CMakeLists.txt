file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(reproduce ${sources})
target_link_libraries(reproduce PRIVATE cheeger::io cheeger_engines)
set_target_properties(reproduce PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
