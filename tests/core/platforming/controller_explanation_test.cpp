#include "core/explain/explanation.h"
#include "core/timeline/debugger.h"
#include "tests/core/platforming/platformer_scene.h"

namespace carom {
namespace {

/// All the lines about a pair, from every frame of a run with these inputs, each held from its frame on.
QString explainedRun(const test::Scene& scene, const MapObject& a, const MapObject& b, std::int64_t frames,
                     const std::vector<std::pair<std::int64_t, Input>>& inputs = {}) {
    Script script;
    for (const auto& [frame, input] : inputs) {
        script.input.setFrom(frame, input);
    }
    script.frames = frames;
    Debugger debugger(scene.map(), script);
    QString text;
    for (std::int64_t frame = 1; frame <= frames; ++frame) {
        debugger.goTo(frame);
        debugger.work();
        for (const std::string& line : linesOf(explainPair(debugger.view(true), a.id, b.id).value())) {
            text += QString::fromStdString(line) + '\n';
        }
    }
    return text;
}

} // namespace

class ControllerExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void steps() {
        test::PlatformerScene scene;
        const MapObject& stair = scene.wall({0.75, 0}, {3, 0.25});
        const auto walk = [&] {
            return explainedRun(scene, scene.player, stair, 12, {{0, test::walkRight}, {5, test::walkLeft}});
        };
        CAROM_VERIFY_SAYS(walk(), "box 1 steps 0.25 m up onto wall 3, within its step height of 0.3 m");
        CAROM_VERIFY_SAYS(walk(), "box 1 steps 0.25 m down onto wall 2");
        CAROM_VERIFY_SAYS(walk(), "no restitution or friction: a character follows its controller");
        scene.wall({-3, 1.1}, {3, 2});
        CAROM_VERIFY_SAYS(walk(), "box 1 cannot step onto wall 3: there is no room to stand on it");
        scene.player.controller.stepHeight = 0;
        CAROM_VERIFY_SAYS(walk(),
                          "box 1 cannot step onto wall 3: it is 0.25 m high, and the step height is 0 m");
    }

    void laddersAndDrops() {
        test::PlatformerScene scene;
        scene.player.controller.dropThrough = true;
        const MapObject& ledge = scene.ledge(-3, 3, 1.5);
        const MapObject& ladder = scene.ladder(0, 0, 1.5);
        const QString ofLedge =
            explainedRun(scene, scene.player, ledge, 21, {{0, test::holdUp}, {20, test::downAndJump}});
        CAROM_VERIFY_SAYS(ofLedge, "wall 3 is one-way, and box 1 climbs through it on a ladder.");
        CAROM_VERIFY_SAYS(ofLedge, "wall 3 is one-way, and box 1 drops through it after down and jump.");
        const QString ofLadder =
            explainedRun(scene, scene.player, ladder, 4, {{0, test::holdUp}, {3, test::jumpUp}});
        CAROM_VERIFY_SAYS(ofLadder, "ladder 4 is a ladder, and box 1 is climbing it.");
        CAROM_VERIFY_SAYS(ofLadder, "box 1 holds ladder 4, moves up it at 6 m/s");
        CAROM_VERIFY_SAYS(ofLadder, "box 1 jumps off ladder 4");
    }

    void bufferedAndCutJumps() {
        test::PlatformerScene scene;
        scene.player.controller.jumpBuffer = 0.2;
        scene.player.controller.jumpCut = 0.5;
        scene.player.position.z += 0.1;
        const QString text =
            explainedRun(scene, scene.player, scene.wall({5, 0}, {6, 1}), 8, {{0, test::jumpUp}, {1, {}}});
        CAROM_VERIFY_SAYS(text, "box 1 jumps on an earlier press");
        CAROM_VERIFY_SAYS(text, "box 1 let go of jump, which cut its rise from 14.");
    }

    void theRestitutionAndTheFrictionHaveTheirSources() {
        for (const Motion motion : test::allMotions) {
            test::Scene scene(10);
            scene.world.motion = motion;
            MapObject& floor = scene.floor();
            floor.friction = 0.2;
            MapObject& ball = scene.ball({0, 0.55}, 0.5, {1, -6}, 0.8);
            ball.friction = 0.5;
            const auto fall = [&] { return explainedRun(scene, ball, floor, 2); };
            CAROM_VERIFY_SAYS(fall(), "restitution 0.8, from ball 2: the larger, as wall 1 has 0\n"
                                      "  friction 0.2, from wall 1: the smaller, as ball 2 has 0.5");
            floor.restitution = 0.8;
            floor.friction = 0.5;
            CAROM_VERIFY_SAYS(fall(), "restitution 0.8, from both ball 2 and wall 1\n"
                                      "  friction 0.5, from both ball 2 and wall 1");
            ball.response = Response::Slide;
            CAROM_VERIFY_SAYS(fall(), "restitution 0 and friction 0, from the response of ball 2: slide");
            ball.response = Response::Stop;
            CAROM_VERIFY_SAYS(fall(), "from the response of ball 2: stop");
            ball.response = Response::Bounce;
            ball.position.z = 0.5;
            ball.velocity = {};
            CAROM_VERIFY_SAYS(fall(), "restitution 0, not the 0.8 of ball 2: the contact settles");
        }
    }
};

CAROM_TEST_SUITE(ControllerExplanationTest)

} // namespace carom

#include "controller_explanation_test.moc"
