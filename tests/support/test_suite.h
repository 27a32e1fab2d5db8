#pragma once

#include <QObject>
#include <QTest>

#include <cmath>
#include <functional>
#include <memory>

namespace carom::test {

/// Adds a test class to its program, which runs the class named by its first argument.
bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Call it from main, once any application object exists.
int runSuites(int argc, char** argv);

} // namespace carom::test

/// CMake finds these lines, and makes each a CTest test.
#define CAROM_TEST_SUITE(Class)                                                                              \
    [[maybe_unused]] const bool registered##Class =                                                          \
        carom::test::registerSuite(#Class, [] { return std::make_unique<Class>(); });

#define CAROM_VERIFY_SAYS(text, words) QVERIFY2((text).contains(words), qPrintable(text))

#define CAROM_COMPARE_NEAR(actual, expected, tolerance)                                                      \
    QVERIFY2(                                                                                                \
        std::abs((actual) - (expected)) <= (tolerance),                                                      \
        qPrintable(                                                                                          \
            QStringLiteral("%1, not %2").arg(double(actual), 0, 'g', 17).arg(double(expected), 0, 'g', 17)))
