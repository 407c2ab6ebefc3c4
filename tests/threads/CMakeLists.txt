# ThreadSanitizer cannot share a program with AddressSanitizer, so these cases have their own.
add_executable(cheeger_thread_tests ../main.cpp parallel_calls.cpp)
set_target_properties(cheeger_thread_tests PROPERTIES UNITY_BUILD ON)
target_compile_options(cheeger_thread_tests PRIVATE -fno-sanitize=all -fsanitize=thread)
target_link_options(cheeger_thread_tests PRIVATE -fno-sanitize=all -fsanitize=thread)
target_link_libraries(cheeger_thread_tests PRIVATE test_settings)

# Clang 16's runtime dies at start-up if the kernel randomises more than 30 bits of an address.
# Some containers forbid turning that off.
execute_process(COMMAND setarch -R true RESULT_VARIABLE refused OUTPUT_QUIET ERROR_QUIET)
if(NOT refused)
  set_target_properties(cheeger_thread_tests PROPERTIES CROSSCOMPILING_EMULATOR "setarch;-R")
endif()

# A race shows only between tasks that overlap, so each case gets two cores.
add_test_cases(cheeger_thread_tests PROCESSORS 2)
