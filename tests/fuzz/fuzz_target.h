#pragma once

#include <string_view>

namespace carom::fuzz {

using Target = void (*)(std::string_view bytes);

bool registerTarget(std::string_view name, Target target);

/// Ends the program unless the claim holds, so that the fuzzer keeps the input.
void require(bool holds, std::string_view claim);

} // namespace carom::fuzz

/// NAME_fuzzer.cpp ends with CAROM_FUZZ_TARGET("NAME", function). Its seeds lie in tests/fixtures/NAME.
#define CAROM_FUZZ_TARGET(name, function)                                                                    \
    [[maybe_unused]] const bool function##IsRegistered = carom::fuzz::registerTarget(name, function);
