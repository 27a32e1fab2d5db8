#pragma once

#include "core/base/message.h"
#include "core/geometry/aabb.h"
#include "tests/support/test_suite.h"

namespace carom {

inline QString spellExactly(Vec2 vector) {
    return QStringLiteral("(%1, %2)").arg(vector.x, 0, 'g', 17).arg(vector.z, 0, 'g', 17);
}

/// Qt Test finds it by the namespace of its argument.
inline char* toString(Vec2 vector) {
    return QTest::toString(spellExactly(vector));
}

} // namespace carom

#define CAROM_COMPARE_POINT(actual, expectedX, expectedZ, tolerance)                                         \
    QVERIFY2(length((actual) - carom::Vec2{double(expectedX), double(expectedZ)}) <= (tolerance),            \
             qPrintable(spellExactly(actual)))

#define CAROM_VERIFY_RESULT(result) QVERIFY2((result), (result) ? "" : describe((result).error()).c_str())
