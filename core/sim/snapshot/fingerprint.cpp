#include "core/sim/snapshot/fingerprint.h"

#include "core/base/random.h"
#include "core/sim/snapshot/stored_fields.h"

#include <bit>
#include <ranges>

namespace carom {
namespace {

class Fingerprinter {
public:
    Fingerprint result() const { return Fingerprint{hash_}; }

    template <class Value>
    void add(const Value& value) {
        if constexpr (std::is_enum_v<Value> || std::is_integral_v<Value>) {
            hash_ = Random(hash_ ^ static_cast<std::uint64_t>(value)).next();
        } else if constexpr (std::ranges::range<Value>) {
            add(value.size());
            for (const auto& item : value) {
                add(item);
            }
        } else {
            stored::withFields(value, [this](const auto&... fields) { (this->add(fields), ...); });
        }
    }

    template <class... Kinds>
    void add(const std::variant<Kinds...>& value) {
        add(value.index());
        std::visit([this](const auto& kind) { this->add(kind); }, value);
    }

    template <class First, class Second>
    void add(const std::pair<First, Second>& pair) {
        add(pair.first);
        add(pair.second);
    }

    /// Adding zero turns -0 into 0.
    void add(double number) { add(std::bit_cast<std::uint64_t>(number + 0.0)); }
    void add(const Hull& hull) { add(hull.edges()); }
    void add(const Collider& collider) { add(collider.pieces()); }
    /// No run reads a key, and one more marker would shift them.
    void add(ObjectKey /*key*/) {}

private:
    std::uint64_t hash_ = 0;
};

} // namespace

Fingerprint fingerprintOf(const World& world) {
    Fingerprinter printer;
    printer.add(world.settings());
    printer.add(world.fixtures());
    printer.add(world.pieces());
    printer.add(world.platforms());
    printer.add(world.bodies());
    printer.add(world.drawnBodies().size());
    printer.add(world.madeIds());
    if (world.game()) {
        printer.add(*world.game());
    }
    return printer.result();
}

} // namespace carom
