#include "core/explain/material_explanation.h"

#include "core/timeline/naming.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase restitutionOfOne{"restitution", CAROM_TEXT("core", "restitution %1, from %2: the larger, as %3 has %4")};
constexpr Phrase restitutionOfBoth{"restitution", CAROM_TEXT("core", "restitution %1, from both %2 and %3")};
constexpr Phrase restitutionSettled{"restitution", CAROM_TEXT("core", "restitution 0, not the %1 of %2: the contact settles")};
constexpr Phrase restitutionInPile{"restitution", CAROM_TEXT("core", "restitution 0, not the %1 of %2: nothing bounces in a pile")};
constexpr Phrase frictionOfOne{"friction", CAROM_TEXT("core", "friction %1, from %2: the smaller, as %3 has %4")};
constexpr Phrase frictionOfBoth{"friction", CAROM_TEXT("core", "friction %1, from both %2 and %3")};
constexpr Phrase frictionBesideCharacter{"friction", CAROM_TEXT("core", "friction 0, not the %1 of %2: a character grips only what rests on it")};
constexpr Phrase materialOfStop{"material-of-response", CAROM_TEXT("core", "restitution 0 and no slip, from the response of %1: stop")};
constexpr Phrase materialOfSlide{"material-of-response", CAROM_TEXT("core", "restitution 0 and friction 0, from the response of %1: slide")};
constexpr Phrase noMaterialForCharacter{"no-material", CAROM_TEXT("core", "no restitution or friction: a character follows its controller")};
constexpr Phrase noMaterialUsed{"no-material", CAROM_TEXT("core", "no restitution or friction is used")};
// clang-format on
} // namespace phrases

namespace {

struct NamedSide : trace::Material::Side {
    Message name;
};

Message restitutionLine(const trace::Material& used, const NamedSide& a, const NamedSide& b) {
    const auto& [larger, other] = a.restitution >= b.restitution ? std::tie(a, b) : std::tie(b, a);
    const Quantity value = asNumber(larger.restitution);
    if (used.restitution != larger.restitution) {
        return Message(used.isInPile ? phrases::restitutionInPile : phrases::restitutionSettled, value,
                       larger.name);
    }
    return a.restitution == b.restitution ? Message(phrases::restitutionOfBoth, value, a.name, b.name)
                                          : Message(phrases::restitutionOfOne, value, larger.name, other.name,
                                                    asNumber(other.restitution));
}

Message frictionLine(const trace::Material& used, const NamedSide& a, const NamedSide& b) {
    const auto& [smaller, other] = a.friction <= b.friction ? std::tie(a, b) : std::tie(b, a);
    const Quantity value = asNumber(smaller.friction);
    if (used.friction != smaller.friction) {
        return Message(phrases::frictionBesideCharacter, value, smaller.name);
    }
    return a.friction == b.friction
               ? Message(phrases::frictionOfBoth, value, a.name, b.name)
               : Message(phrases::frictionOfOne, value, smaller.name, other.name, asNumber(other.friction));
}

bool involvesFreeBody(const Map& map, const Contact& contact) {
    return std::ranges::any_of(std::array<Party, 2>{contact.a, contact.b}, [&](const Party& party) {
        const MapObject* object = objectBehind(map, party);
        return object != nullptr && object->isBody() && object->controller.kind == ControllerKind::None;
    });
}

} // namespace

std::vector<Message> explainMaterial(const Map& map, const trace::Responded& responded) {
    if (!responded.material) {
        return {Message(involvesFreeBody(map, responded.contact) ? phrases::noMaterialUsed
                                                                 : phrases::noMaterialForCharacter)};
    }
    const trace::Material& used = *responded.material;
    const NamedSide a{used.a, nameOf(map, responded.contact.a)};
    const NamedSide b{used.b, nameOf(map, responded.contact.b)};
    for (const auto& [response, phrase] :
         {std::pair{Response::Stop, phrases::materialOfStop}, {Response::Slide, phrases::materialOfSlide}}) {
        if (a.response == response || b.response == response) {
            return {Message(phrase, a.response == response ? a.name : b.name)};
        }
    }
    return {restitutionLine(used, a, b), frictionLine(used, a, b)};
}

} // namespace carom
