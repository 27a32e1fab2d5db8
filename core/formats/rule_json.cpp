#include "core/formats/rule_json.h"

#include "core/base/limits.h"
#include "core/formats/field_reader.h"
#include "core/formats/property_writer.h"

namespace carom {

std::vector<Rule> readRules(JsonValue list) {
    std::vector<Rule> rules;
    for (const JsonValue value : list.asList(limits::rules)) {
        Rule& rule = rules.emplace_back();
        const FieldReader reader(value, rule.unknownKeys);
        reader.read(value, propertyFields(reader, ruleProperties(), Section::Own, rule));
        rule.a = value.requiredMember("a").asTextOrNumber();
        rule.b = value.requiredMember("b").asTextOrNumber();
    }
    return rules;
}

void writeRules(JsonWriter& writer, std::span<const Rule> rules) {
    if (rules.empty()) {
        return;
    }
    const Rule defaults;
    writer.key("rules").beginList(JsonWriter::Layout::LinePerItem);
    for (const Rule& rule : rules) {
        writer.beginObject(JsonWriter::Layout::OneLine, &rule.unknownKeys);
        SectionWriter<Rule>{ruleProperties(), Section::Own, rule, defaults}.write(
            writer, [](const PropertyInfo& property) { return property.key == "a" || property.key == "b"; });
        writer.end();
    }
    writer.end();
}

} // namespace carom
