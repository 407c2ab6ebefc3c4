add_executable(cheeger_fuzz parsers.cpp)
target_compile_options(cheeger_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(cheeger_fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(cheeger_fuzz PRIVATE cheeger::io)

file(GLOB seeds CONFIGURE_DEPENDS seeds/*)
file(GLOB malformed CONFIGURE_DEPENDS malformed/*)
add_test(NAME "each seed of the fuzzer is read" COMMAND cheeger_fuzz --must-read ${seeds})
add_test(NAME "each malformed file is refused" COMMAND cheeger_fuzz --must-refuse ${malformed})

# Given a list in place of a folder, libFuzzer keeps nothing, so each run starts from the same files.
string(JOIN "," inputs ${seeds} ${malformed})
add_test(NAME "the parsers survive a short run of the fuzzer"
         COMMAND cheeger_fuzz -seed=1 -runs=10000 -max_total_time=15 -max_len=1024 -timeout=10
                 -verbosity=0 -seed_inputs=${inputs})
set_tests_properties("each seed of the fuzzer is read" "each malformed file is refused"
                     "the parsers survive a short run of the fuzzer" PROPERTIES TIMEOUT 60)
