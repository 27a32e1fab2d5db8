// One program holds every fuzz target, and --target=NAME picks one. Built with libFuzzer it fuzzes; built
// without, it runs the target once on each file in the folders that it is given.

#include "core/io/files.h"
#include "tests/fuzz/fuzz_target.h"

#include <cstdlib>
#include <iostream>
#include <map>

namespace carom::fuzz {
namespace {

std::map<std::string_view, Target>& targets() {
    static std::map<std::string_view, Target> byName;
    return byName;
}

/// libFuzzer leaves alone the arguments that start with two dashes.
Target targetNamedBy(int argc, char** argv) {
    constexpr std::string_view flag = "--target=";
    const std::string_view first = argc > 1 ? argv[1] : "";
    const auto found = first.starts_with(flag) ? targets().find(first.substr(flag.size())) : targets().end();
    require(found != targets().end(), "the first argument is --target=NAME, for a NAME_fuzzer.cpp");
    return found->second;
}

} // namespace

bool registerTarget(std::string_view name, Target target) {
    return targets().emplace(name, target).second;
}

void require(bool holds, std::string_view claim) {
    if (!holds) {
        std::cerr << "It does not hold that " << claim << '\n';
        std::abort();
    }
}

} // namespace carom::fuzz

#ifdef CAROM_LIBFUZZER

namespace {
carom::fuzz::Target chosenTarget = nullptr;
}

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    chosenTarget = carom::fuzz::targetNamedBy(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosenTarget({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

#else

int main(int argc, char** argv) try {
    const carom::fuzz::Target target = carom::fuzz::targetNamedBy(argc, argv);
    std::size_t inputs = 0;
    for (int folder = 2; folder < argc; ++folder) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(argv[folder])) {
            if (entry.is_regular_file()) {
                std::cerr << entry.path() << '\n';
                target(carom::readFile(entry.path()).value());
                ++inputs;
            }
        }
    }
    return inputs > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}

#endif
