file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(reproduce ${sources})
target_link_libraries(reproduce PRIVATE cheeger::io)

# The two engines are slow to optimise, so a change to a claim does not rebuild them.
set_target_properties(reproduce PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(engines.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ${CHEEGER_OPTIMIZE_EXAMPLES})
