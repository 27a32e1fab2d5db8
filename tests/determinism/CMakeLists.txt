# A program of its own, so that `./dev hashes` can build it quickly with other compilers, and so that only it
# counts allocations.
set(sources ../support/core_main.cpp pinned_hashes_test.cpp)
if(NOT CAROM_HASHES_ONLY)
    list(APPEND sources allocation_test.cpp)
endif()
carom_test_program(determinism ${sources})
if(NOT CAROM_HASHES_ONLY)
    target_link_libraries(determinism_tests PRIVATE Carom::core)
endif()
