#include "tests/support/vector_widths.h"

#include <QTest>
#include <hwy/targets.h>

namespace carom::test {

void addVectorWidths() {
    QTest::addColumn<VectorWidth>("width");
    // The lowest bit is the best set.
    for (VectorWidth left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
        QTest::newRow(hwy::TargetName(left & -left)) << left;
    }
}

void useVectorWidth(VectorWidth width) {
    hwy::SetSupportedTargetsForTest(width);
}

} // namespace carom::test
