#include "tests/support/test_suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return carom::test::runSuites(argc, argv);
}
