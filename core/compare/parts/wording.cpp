#include "core/compare/parts/wording.h"

#include "core/compare/parts/pairing.h"
#include "core/compare/parts/three_way.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase theRuleFor{"rule-name", CAROM_TEXT("core", "the rule for \"%1\" and \"%2\"")};
constexpr Phrase thePrefabNamed{"prefab-name", CAROM_TEXT("core", "the prefab \"%1\"")};
constexpr Phrase gridOfCells{"grid", CAROM_TEXT("core", "%1 × %2 cells of %3")};
constexpr Phrase traitPart{"trait", CAROM_TEXT("core", "part %1")};
constexpr Phrase traitOfPart{"trait", CAROM_TEXT("core", "%2 of part %1")};
constexpr Phrase traitRules{"trait", CAROM_TEXT("core", "list of rules")};
constexpr Phrase traitOpenings{"trait", CAROM_TEXT("core", "number of openings")};
constexpr Phrase valuePresent{"value", CAROM_TEXT("core", "present")};
constexpr Phrase valueAbsent{"value", CAROM_TEXT("core", "absent")};
constexpr Phrase toldPartLost{"clause", CAROM_TEXT("core", "lost its part %1")};
constexpr Phrase toldPartGained{"clause", CAROM_TEXT("core", "gained the part %1")};
// clang-format on
} // namespace phrases

namespace {

/// Long texts are cut short, perhaps before they differ.
bool isSameText(const Message::Value& a, const Message::Value& b) {
    const auto* first = std::get_if<std::string>(&a);
    const auto* second = std::get_if<std::string>(&b);
    return first != nullptr && second != nullptr && *first == *second;
}

template <class Owner>
Contrast contrastOf(const Trait<Owner>& one, const Owner& a, const Owner& b) {
    Contrast contrast{one.id, one.key, one.label};
    if (one.tell) {
        contrast.told = std::make_shared<const Message>(one.tell(a, b));
    }
    if (!one.show) {
        return contrast;
    }
    contrast.values = {one.show(a), one.show(b)};
    auto* first = std::get_if<Quantity>(&contrast.values.front());
    auto* second = std::get_if<Quantity>(&contrast.values.back());
    if (first != nullptr && second != nullptr) {
        first->rival = second->value;
        second->rival = first->value;
    } else if (isSameText(contrast.values.front(), contrast.values.back())) {
        contrast.values.clear();
    }
    return contrast;
}

template <class Owner>
std::vector<Contrast> contrastsOfTraits(const Owner& a, const Owner& b) {
    std::vector<Contrast> contrasts;
    for (const Trait<Owner>& one : differingTraits(a, b)) {
        contrasts.push_back(contrastOf(one, a, b));
    }
    return contrasts;
}

std::int64_t openingCountOf(const MapObject& object) {
    std::int64_t count = 0;
    for (const ShapePart& part : object.shapes) {
        const auto* wall = std::get_if<WallShape>(&part.shape);
        count += wall != nullptr ? std::ssize(wall->openings) : 0;
    }
    return count;
}

std::vector<Contrast> measuresOfShape(const Contrast& shape, const MapObject& a, const MapObject& b) {
    std::vector<Contrast> measures;
    for (const char* key :
         {"size", "angle", "radius", "pixelSize", "ringRadius", "thickness", "closed", "openingWidth"}) {
        const ObjectProperty& property = objectProperty(key, Section::None);
        if (!property.appliesTo(a) || !property.appliesTo(b) || property.get(a) == property.get(b)) {
            continue;
        }
        // The size of plain bounds is worked out, so a turn may seem to change it.
        const PropertyValue first = property.get(a);
        if (const auto* size = std::get_if<Vec2>(&first);
            size == nullptr || roundEdited(*size) != roundEdited(std::get<Vec2>(property.get(b)))) {
            Contrast measure = contrastOf(traitOf(property, a), a, b);
            measures.push_back({shape.id, shape.key, std::move(measure.label), std::move(measure.values),
                                std::move(measure.told)});
        }
    }
    if (openingCountOf(a) != openingCountOf(b)) {
        measures.push_back({shape.id,
                            shape.key,
                            Message::valueOf(phrases::traitOpenings),
                            {openingCountOf(a), openingCountOf(b)}});
    }
    if (measures.empty()) {
        measures.push_back(shape);
    }
    return measures;
}

Contrast presenceOfPart(const MapObject& part, bool isInFirst) {
    return {"parts",
            "parts",
            std::make_shared<const Message>(phrases::traitPart, part.label()),
            {Message::valueOf(isInFirst ? phrases::valuePresent : phrases::valueAbsent),
             Message::valueOf(isInFirst ? phrases::valueAbsent : phrases::valuePresent)},
            std::make_shared<const Message>(isInFirst ? phrases::toldPartLost : phrases::toldPartGained,
                                            part.label())};
}

} // namespace

Message nameInSentence(const Rule& rule) {
    return Message(phrases::theRuleFor, rule.a, rule.b);
}

Message nameInSentence(const Prefab& prefab) {
    return Message(phrases::thePrefabNamed, prefab.name);
}

Message gridInSentence(const Terrain& terrain) {
    return Message(phrases::gridOfCells, terrain.width, terrain.height, asLength(terrain.cellSize));
}

std::vector<Contrast> contrastsBetween(const MapObject& a, const MapObject& b) {
    std::vector<Contrast> contrasts;
    for (Contrast& contrast : contrastsOfTraits(a, b)) {
        if (contrast.id == trait::shape) {
            std::ranges::move(measuresOfShape(contrast, a, b), std::back_inserter(contrasts));
        } else {
            contrasts.push_back(std::move(contrast));
        }
    }
    return contrasts;
}

std::vector<Contrast> contrastsBetween(const Rule& a, const Rule& b) {
    return contrastsOfTraits(a, b);
}

std::vector<Contrast> contrastsBetween(const Prefab& a, const Prefab& b) {
    std::vector<Contrast> contrasts = contrastsOfTraits(a, b);
    const Pairing parts = pairById(a.parts, b.parts);
    for (std::size_t place = 0; place < a.parts.size(); ++place) {
        const MapObject& part = *a.parts[place];
        if (parts.ofOld[place] == Pairing::none) {
            contrasts.push_back(presenceOfPart(part, true));
            continue;
        }
        for (Contrast& inner : contrastsBetween(part, *b.parts[parts.ofOld[place]])) {
            if (a.parts.size() > 1 || b.parts.size() > 1) {
                inner.label =
                    std::make_shared<const Message>(phrases::traitOfPart, part.label(), inner.label);
                inner.told.reset();
            }
            contrasts.push_back(
                {"parts", "parts", std::move(inner.label), std::move(inner.values), std::move(inner.told)});
        }
    }
    for (std::size_t place = 0; place < b.parts.size(); ++place) {
        if (parts.ofNew[place] == Pairing::none) {
            contrasts.push_back(presenceOfPart(*b.parts[place], false));
        }
    }
    if (!areSameRules(a.rules, b.rules)) {
        contrasts.push_back({"rules", "rules", Message::valueOf(phrases::traitRules)});
    }
    return contrasts;
}

Contrast contrastIn(const Trait<MapSettings>& setting, const MapSettings& a, const MapSettings& b) {
    return contrastOf(setting, a, b);
}

} // namespace carom
