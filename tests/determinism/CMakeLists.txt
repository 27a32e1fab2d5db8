# A program of its own, so that `./dev hashes` can build it quickly with other compilers.
carom_test_program(determinism ../support/core_main.cpp pinned_hashes_test.cpp)
