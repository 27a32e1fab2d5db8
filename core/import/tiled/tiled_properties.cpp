#include "core/import/tiled/tiled_properties.h"

#include "core/base/limits.h"
#include "core/io/text_position.h"

namespace carom {
namespace {

CustomValue plainXmlValue(const TiledElement& property) {
    const std::string type = property.text("type").value_or("");
    // A text of several lines is the element's content.
    std::string text = property.text("value").value_or(withValidUtf8(property.xml().text().get()));
    if (type == "bool") {
        return property.flag("value").value_or(false);
    }
    const std::optional<double> number = parseNumber(trimmedXml(text));
    if (number && (type == "int" || type == "float" || type == "object")) {
        return *number;
    }
    return text;
}

void readXmlProperties(const TiledElement& owner, const std::string& prefix, LevelBuilder& builder,
                       Properties& properties);

void readXmlProperty(const TiledElement& property, const std::string& name, LevelBuilder& builder,
                     Properties& properties) {
    builder.budget.takeText(name.size());
    if (property.isMarked("properties")) {
        readXmlProperties(property, name + ".", builder, properties);
    } else if (property.isMarked("item")) {
        std::size_t place = 0;
        property.forEach("item", "", [&](const TiledElement& item) {
            readXmlProperty(item, name + "." + std::to_string(place++), builder, properties);
        });
    } else if (property.text("type") != "class" && property.text("type") != "list") {
        builder.setProperty(properties, name, plainXmlValue(property));
    }
}

void readXmlProperties(const TiledElement& owner, const std::string& prefix, LevelBuilder& builder,
                       Properties& properties) {
    if (const std::optional<TiledElement> list = owner.child("properties")) {
        list->forEach("property", "", [&](const TiledElement& property) {
            readXmlProperty(property, prefix + property.text("name").value_or(""), builder, properties);
        });
    }
}

void readJsonProperty(const TiledElement& property, const std::string& name, LevelBuilder& builder,
                      Properties& properties) {
    builder.budget.takeText(name.size());
    const std::optional<JsonValue> value = property.json()->member("value");
    const std::string type = property.text("type").value_or("");
    if (!value) {
        return;
    }
    if (type == "list") {
        std::size_t place = 0;
        property.forEach("", "value", [&](const TiledElement& item) {
            readJsonProperty(item, name + "." + std::to_string(place++), builder, properties);
        });
    } else if (type == "bool") {
        builder.setProperty(properties, name, value->asFlag());
    } else if (value->kind() == JsonKind::Text && (type == "int" || type == "float") &&
               parseNumber(value->asText())) {
        builder.setProperty(properties, name, value->asNumber());
    } else {
        builder.setProperty(properties, name, *value);
    }
}

} // namespace

Properties readTiledProperties(const TiledElement& owner, LevelBuilder& builder) {
    Properties properties;
    if (!owner.json()) {
        readXmlProperties(owner, "", builder, properties);
        return properties;
    }
    // Before Tiled 1.2 they were the members of an object.
    if (const auto list = owner.json()->member("properties"); list && list->kind() == JsonKind::Object) {
        for (const JsonValue member : *list) {
            builder.setProperty(properties, std::string(member.key()), member);
        }
        return properties;
    }
    owner.forEach("", "properties", [&](const TiledElement& property) {
        readJsonProperty(property, property.text("name").value_or(""), builder, properties);
    });
    return properties;
}

CompoundProperties compoundPropertiesOf(const TiledElement& owner, ImportBudget& budget) {
    CompoundProperties compounds;
    const auto note = [&](const TiledElement& property) {
        const std::string type = property.text("type").value_or("");
        const bool hasMembers =
            !property.json() && (property.isMarked("properties") || property.isMarked("item"));
        if (type == "class" || type == "list" || hasMembers) {
            const std::string name = property.text("name").value_or("");
            const std::string& className = compounds[name] = property.text("propertytype").value_or("");
            budget.takeProperty(name, className);
        }
    };
    if (!owner.json()) {
        if (const std::optional<TiledElement> list = owner.child("properties")) {
            list->forEach("property", "", note);
        }
    } else if (const auto list = owner.json()->member("properties"); list && list->kind() == JsonKind::List) {
        owner.forEach("", "properties", note);
    }
    return compounds;
}

void inheritProperties(Properties& heir, CompoundProperties& heirCompounds, const Properties& from,
                       const CompoundProperties& fromCompounds, ImportBudget& budget) {
    Properties inherited = from;
    for (const auto& [name, value] : from) {
        budget.takeProperty(name, value);
    }
    for (const auto& [name, className] : heirCompounds) {
        inherited.erase(name);
    }
    for (const auto& [name, className] : fromCompounds) {
        budget.takeProperty(name, className);
        if (heir.contains(name) || !heirCompounds.emplace(name, className).second) {
            // The slash is the character after the dot.
            inherited.erase(inherited.lower_bound(name + "."), inherited.lower_bound(name + "/"));
        }
    }
    heir.merge(inherited);
}

} // namespace carom
