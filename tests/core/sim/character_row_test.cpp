#include "tests/support/compare.h"
#include "tests/support/scene.h"

namespace carom {

class CharacterRowTest : public QObject {
    Q_OBJECT

private slots:
    void aRowOfCharactersComesToRestAgainstAWall() {
        for (const Motion motion : test::allMotions) {
            for (const ControllerKind kind : {ControllerKind::Platformer, ControllerKind::TopDown}) {
                test::Scene scene(kind == ControllerKind::Platformer ? 45 : 0);
                scene.world.motion = motion;
                scene.floor();
                scene.wall({6, 0}, {8, 4});
                for (const double x : {0.5, 2.0, 3.5}) {
                    scene.character({x, 0.5}, kind);
                }
                test::Run run(scene);
                run.step(90, test::walkRight);
                for (int frame = 0; frame < 20; ++frame) {
                    run.step(1, test::walkRight);
                    for (double x = 3.5; const Body& body : run.state.bodies) {
                        CAROM_COMPARE_POINT(body.position, x, 0.5, 0.01);
                        x += 1;
                    }
                }
            }
        }
    }

    void withSplitAxesAFastCharacterKeepsThePaceOfASlowOneAhead() {
        test::Scene scene;
        scene.world.motion = Motion::SplitAxis;
        const MapObject& fast = scene.character({0, 0}, ControllerKind::TopDown);
        MapObject& slow = scene.character({0, 1}, ControllerKind::TopDown);
        slow.controller.speed = 2;
        test::Run run(scene);
        run.step(60, {{0, 1}});
        CAROM_COMPARE_POINT(run[slow].position, 0, 3, 0.01);
        CAROM_COMPARE_POINT(run[fast].position, 0, 2, 0.01);
    }
};

CAROM_TEST_SUITE(CharacterRowTest)

} // namespace carom

#include "character_row_test.moc"
