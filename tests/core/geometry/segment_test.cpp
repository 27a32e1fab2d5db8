#include "core/geometry/segment.h"
#include "tests/support/compare.h"

#include <QRandomGenerator>

namespace carom {

class SegmentTest : public QObject {
    Q_OBJECT

private slots:
    void clippingToADiscKeepsThePointsWithinTheMargin() {
        QRandomGenerator random(7);
        const auto point = [&] { return Vec2{random.bounded(8.0) - 4, random.bounded(8.0) - 4}; };
        int clipped = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const Disc disc{point(), 0.1 + random.bounded(3.0)};
            const double margin = random.bounded(0.5);
            const Vec2 from = point();
            const Vec2 to = trial % 5 == 0 ? from : point();
            const std::optional<Interval> inside = clip({from, to}, disc, margin);
            QVERIFY(!inside || (inside->low >= 0 && inside->high <= 1));
            clipped += inside ? 1 : 0;
            for (int sample = 0; sample <= 50; ++sample) {
                const double share = sample / 50.0;
                QCOMPARE(inside && inside->low <= share && share <= inside->high,
                         length(from + (to - from) * share - disc.centre) <= disc.radius + margin);
            }
        }
        QVERIFY(clipped > 100 && clipped < 400);
    }
};

CAROM_TEST_SUITE(SegmentTest)

} // namespace carom

#include "segment_test.moc"
