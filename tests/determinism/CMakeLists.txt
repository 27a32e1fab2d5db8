# A program of its own, so that `./dev hashes` can build it quickly with other compilers, and so that only it
# counts allocations.
carom_test_program(determinism ../support/core_main.cpp allocation_test.cpp pinned_hashes_test.cpp)
