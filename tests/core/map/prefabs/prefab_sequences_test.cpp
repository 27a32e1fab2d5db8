#include "core/base/random.h"
#include "tests/core/map/prefabs/prefab_rig.h"
#include "tests/support/compare.h"

#include <complex>
#include <numbers>

namespace carom::test {
namespace {

/// What the carts should be like, worked out with complex numbers and none of the editor's code.
struct CartModel {
    using Point = std::complex<double>;

    struct Cart {
        /// Of its first object. The other two follow.
        std::int64_t id = 0;
        Point origin = {};
        Point turn = 1;
        bool mirrored = false;
        std::optional<double> radius = {};
        std::optional<double> friction = {};

        Vec2 onMap(Point local) const {
            const Point point = origin + turn * (mirrored ? -std::conj(local) : local);
            return {point.real(), point.imag()};
        }
    };

    Point bedHalf{1, 0.5};
    Point wheel{1, 0.5};
    double radius = 0.5;
    double friction = 1;
    std::vector<Cart> carts;
};

/// Makes the same random edits to a map and to the model.
class CartSequence {
public:
    explicit CartSequence(std::uint64_t seed) : random_(seed) {
        rig_.makeCart();
        model_.carts.push_back({1});
    }

    void step() {
        const int choice = random_.below(14);
        if (choice == 0) {
            const std::string text = writeMap(rig_.map);
            rig_.map = readMap(text).value().map;
            history_.clear();
            QCOMPARE(writeMap(rig_.map), text);
        } else if (choice == 1 && !history_.empty()) {
            applyPatch(history_.back().patch.inverted(), rig_.map);
            model_ = history_.back().model;
            QCOMPARE(writeMap(rig_.map), history_.back().text);
            history_.pop_back();
        } else {
            const CartModel before = model_;
            CartModel::Cart& cart =
                model_.carts[static_cast<std::size_t>(random_.below(static_cast<int>(model_.carts.size())))];
            const Result<Patch> patch = choice < 8 ? arrange(choice, cart) : restyle(choice, cart);
            CAROM_VERIFY_RESULT(patch);
            history_.push_back({*patch, before, writeMap(rig_.map)});
            rig_.apply(patch);
        }
    }

    void verify() const {
        QCOMPARE(rig_.map.objects.size(), 3 * model_.carts.size());
        for (const CartModel::Cart& cart : model_.carts) {
            const PrefabRig::Keys keys = keysOf(cart);
            const MapObject& bed = rig_[keys[0]];
            const Box box =
                bed.shapes.empty() ? Box{bed.extent().size()} : std::get<Box>(bed.shapes[0].shape);
            for (const CartModel::Point corner :
                 {model_.bedHalf, std::conj(model_.bedHalf), -model_.bedHalf}) {
                QVERIFY(std::ranges::any_of(cornersOf(box), [&](Vec2 found) {
                    return length(bed.origin() + found - cart.onMap(corner - 1.0)) < 1e-3;
                }));
            }
            QVERIFY(length(rig_[keys[1]].position - cart.onMap(model_.wheel)) < 1e-3);
            CAROM_COMPARE_NEAR(rig_.radiusOf(keys[1]),
                               cart.radius.value_or(model_.radius * std::abs(cart.turn)), 1e-3);
            QCOMPARE(rig_[keys[1]].friction, cart.friction.value_or(model_.friction));
            const Vec2 tip = std::get<Polygon>(rig_[keys[2]].shapes[0].shape).points[2];
            QVERIFY(length(rig_[keys[2]].position + tip - cart.onMap({0, -0.5})) < 1e-3);
            QCOMPARE(rig_.overrides(keys), std::string(cart.radius ? "radius" : "") +
                                               (cart.radius && cart.friction ? " " : "") +
                                               (cart.friction ? "friction" : ""));
        }
    }

private:
    struct Step {
        Patch patch;
        CartModel model;
        std::string text;
    };

    PrefabRig::Keys keysOf(const CartModel::Cart& cart) const {
        PrefabRig::Keys keys;
        for (const ObjectPtr& object : rig_.map.objects) {
            if (toInteger(object->id) >= cart.id && toInteger(object->id) < cart.id + 3) {
                keys.push_back(object->key);
            }
        }
        return keys;
    }

    double anyAngle() {
        return random_.below(2) == 0 ? 90.0 * random_.below(4) : 15.0 * random_.below(24) + 0.5;
    }
    static CartModel::Point turnBy(double degrees) {
        return std::polar(1.0, degrees * std::numbers::pi / 180);
    }

    Result<Patch> arrange(int choice, CartModel::Cart& cart) {
        const Map& map = rig_.map;
        const PrefabRig::Keys keys = keysOf(cart);
        const Vec2 at = roundEdited({random_.between(-20, 20), random_.between(-20, 20)});
        const CartModel::Point point(at.x, at.z);
        const double angle = anyAngle();
        const double factor = roundEdited(random_.between(0.8, 1.25));
        const Aabb extent = extentOf(map, keys);
        if (choice <= 2) {
            const Pose pose{angle, random_.below(2) == 0, factor};
            model_.carts.push_back(
                {toInteger(map.counters.nextId), point, turnBy(angle) * factor, pose.mirrored});
            return placePrefab(map, map.settings.prefabs[0], std::array{Placement{at, pose}});
        }
        if (choice == 3) {
            CartModel::Cart copy = cart;
            copy.id = toInteger(map.counters.nextId);
            copy.origin += point;
            model_.carts.push_back(copy);
            return duplicateObjects(map, keys, at);
        }
        if (choice <= 5) {
            cart.origin = point + (cart.origin - point) * turnBy(angle);
            cart.turn *= turnBy(angle);
            return rotateObjects(map, keys, at, angle);
        }
        if (choice == 6) {
            const Axis axis = random_.below(2) == 0 ? Axis::X : Axis::Z;
            const CartModel::Point centre(extent.centre().x, extent.centre().z);
            const double sign = axis == Axis::X ? -1 : 1;
            cart.origin = centre + sign * std::conj(cart.origin - centre);
            cart.turn = -sign * std::conj(cart.turn);
            cart.mirrored = !cart.mirrored;
            return flipObjects(map, keys, axis);
        }
        const CartModel::Point corner(extent.min.x, extent.min.z);
        cart.origin = corner + (cart.origin - corner) * factor;
        cart.turn *= factor;
        cart.radius = cart.radius ? std::optional(*cart.radius * factor) : std::nullopt;
        return stretchObjects(map, keys, extent,
                              {extent.min, roundEdited(extent.min + extent.size() * factor)});
    }

    Result<Patch> restyle(int choice, CartModel::Cart& cart) {
        const Map& map = rig_.map;
        const PrefabRig::Keys keys = keysOf(cart);
        const double value = roundEdited(random_.between(0.2, 0.9));
        if (choice == 8) {
            const bool isRadius = random_.below(2) == 0;
            (isRadius ? cart.radius : cart.friction) = value;
            return rig_.setting(keys[1], isRadius ? "radius" : "friction", value);
        }
        if (choice == 9) {
            const bool applies = random_.below(2) == 0;
            if (applies) {
                model_.radius = cart.radius ? *cart.radius / std::abs(cart.turn) : model_.radius;
                model_.friction = cart.friction.value_or(model_.friction);
            }
            cart.radius = cart.friction = std::nullopt;
            forgetOverridesThatNowAgree();
            return applies ? applyOverrides(map, keys) : revertOverrides(map, keys);
        }
        if (choice <= 11) {
            model_.radius = value / std::abs(cart.turn);
            cart.radius.reset();
            return rig_.carried(keys[1], rig_.setting(keys[1], "radius", value));
        }
        if (choice == 12) {
            const Vec2 from = cart.onMap(model_.wheel);
            model_.wheel += CartModel::Point(value - 0.5, 0.25);
            return rig_.carried(keys[1], moveObjects(map, {&keys[1], 1}, cart.onMap(model_.wheel) - from));
        }
        model_.bedHalf *= value + 0.5;
        return rig_.carried(keys[0], changeObjects(map, {keys.data(), 1}, [&](MapObject& bed) {
                                if (bed.shapes.empty()) {
                                    const Vec2 half = roundEdited(bed.extent().size() * (value + 0.5) / 2);
                                    bed.bounds = Aabb::around(bed.origin(), half);
                                } else {
                                    bed.shapes[0].shape = enlarged(bed.shapes[0].shape, value + 0.5);
                                }
                            }));
    }

    /// A copy of the cart whose overrides were applied had the same ones.
    void forgetOverridesThatNowAgree() {
        for (CartModel::Cart& cart : model_.carts) {
            if (cart.radius && std::abs(*cart.radius - model_.radius * std::abs(cart.turn)) < 1e-5) {
                cart.radius.reset();
            }
            if (cart.friction == model_.friction) {
                cart.friction.reset();
            }
        }
    }

    Random random_;
    PrefabRig rig_;
    CartModel model_;
    std::vector<Step> history_;
};

} // namespace

class PrefabSequencesTest : public QObject {
    Q_OBJECT

private slots:
    void instancesStayTrueThroughAnyEdits() {
        const int seeds = std::max(qEnvironmentVariableIntValue("CAROM_SEEDS"), 12);
        for (int seed = 1; seed <= seeds; ++seed) {
            CartSequence sequence(static_cast<std::uint64_t>(seed));
            for (int step = 0; step < 50; ++step) {
                sequence.step();
                sequence.verify();
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }
};

CAROM_TEST_SUITE(PrefabSequencesTest)

} // namespace carom::test

#include "prefab_sequences_test.moc"
