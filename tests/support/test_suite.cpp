#include "tests/support/test_suite.h"

#include <iostream>
#include <map>

namespace carom::test {
namespace {

std::map<std::string, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(name, std::move(make)).second;
}

int runSuites(int argc, char** argv) {
    const auto suite = suites().find(argc > 1 ? argv[1] : "");
    if (suite == suites().end()) {
        std::cerr << "Name a suite, then any Qt Test arguments:\n";
        for (const auto& entry : suites()) {
            std::cerr << "  " << entry.first << '\n';
        }
        return 2;
    }
    return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
}

} // namespace carom::test
