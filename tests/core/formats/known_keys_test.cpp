#include "core/base/overloaded.h"
#include "core/checks/find_problems.h"
#include "core/map/properties.h"
#include "tests/core/import/importing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carom::test {
namespace {

QJsonObject mapSchema() {
    return QJsonDocument::fromJson(
               QByteArray::fromStdString(readFile(CAROM_SOURCE_DIR "/resources/map.schema.json").value()))
        .object();
}

QJsonValue schemaOfKey(const QJsonValue& holder, std::string_view key) {
    const QJsonValue entry = holder["properties"][QString::fromUtf8(key)];
    const QString reference = entry["$ref"].toString();
    return reference.isEmpty() ? entry : mapSchema().value("$defs")[reference.section('/', -1)];
}

/// In the words of the schema: its type or its choices, and its range.
QString expectedSchemaOf(const PropertyInfo& property, const PropertyValue& sample) {
    const QString range = QString(" %1 %2").arg(property.range.min).arg(property.range.max);
    QStringList choices;
    for (const Choice& choice : property.choices) {
        choices << QString::fromUtf8(choice.key);
    }
    return std::visit(Overloaded{[](bool) -> QString { return "boolean"; },
                                 [&](std::int64_t) -> QString { return "integer" + range; },
                                 [&](double) -> QString { return "number" + range; },
                                 [&](Vec2) -> QString { return "x z number" + range; },
                                 [&](ChoiceIndex) { return choices.join(' '); },
                                 [](const LayerList&) -> QString { return "array"; },
                                 [](const auto&) -> QString { return "string"; }},
                      sample);
}

QString summaryOfSchema(const QJsonValue& schema) {
    if (schema["enum"].isArray()) {
        return schema["enum"].toVariant().toStringList().join(' ');
    }
    if (const QJsonValue x = schema["properties"]["x"]; x.isObject() && x == schema["properties"]["z"]) {
        return "x z " + summaryOfSchema(x);
    }
    const QString range =
        QString(" %1 %2").arg(schema["minimum"].toDouble()).arg(schema["maximum"].toDouble());
    return schema["type"].toString() + (schema["minimum"].isDouble() ? range : QString());
}

template <class Owner>
void compareWithSchema(std::span<const Property<Owner>> table, const QJsonValue& own) {
    const std::map<Section, std::string_view> sections{
        {Section::Controller, "controller"}, {Section::Path, "path"},       {Section::Pixels, "pixels"},
        {Section::Server, "server"},         {Section::Spawner, "spawner"}, {Section::World, "world"}};
    for (const Property<Owner>& property : table) {
        if (property.section != Section::None) {
            const QJsonValue holder =
                property.section == Section::Own ? own : schemaOfKey(own, sections.at(property.section));
            const QString key = QString::fromUtf8(property.key) + ": ";
            QCOMPARE(key + summaryOfSchema(schemaOfKey(holder, property.key)),
                     key + expectedSchemaOf(property, property.get(Owner{})));
        }
    }
}

QString unknownKeysAfter(const char* original, const char* replacement) {
    QString sentences;
    for (const Problem& problem :
         findProblems(readMap(fixtureText("map/every-key.json").replace(original, replacement).toStdString())
                          .value()
                          .map)) {
        sentences +=
            QString::fromUtf8(problem.code()) + ": " + QString::fromStdString(describe(problem.message));
    }
    return sentences;
}

} // namespace

/// The schema and the warning `unknown-key` both say which keys there are.
class KnownKeysTest : public QObject {
    Q_OBJECT

private slots:
    void theSchemaHasEveryPropertyWithItsRange() {
        const QJsonObject schema = mapSchema();
        compareWithSchema(objectProperties(), schema["$defs"]["traits"]);
        compareWithSchema(mapProperties(), schema["properties"]["carom"]);
        compareWithSchema(ruleProperties(), schema["$defs"]["rule"]);
    }

    void aMisspeltKeyInsideCaromIsAWarning() {
        QCOMPARE(unknownKeysAfter("oneWay", "one_way"),
                 "unknown-key: The key \"one_way\" in Lift 1 means nothing there, so it has no effect. Was "
                 "\"oneWay\" meant?");
        CAROM_VERIFY_SAYS(unknownKeysAfter("\"gravity\"", "\"gravty\""),
                          "in carom.world means nothing there, so it has no effect. Was \"gravity\"");
        CAROM_VERIFY_SAYS(unknownKeysAfter("jumpSpeed", "jumpSped"), "in player 4");
        CAROM_VERIFY_SAYS(unknownKeysAfter("\"damage\"", "\"damge\""), "in carom.rules[0]");
        CAROM_VERIFY_SAYS(unknownKeysAfter("\"angle\"", "\"angel\""), "in rock 2");
        QVERIFY(unknownKeysAfter("\"nextId\"", "\"gravity\"")
                    .endsWith("in carom means nothing there, so it has no effect."));
    }

    void aTeamsOwnKeysAreNot() {
        QCOMPARE(unknownKeysAfter("\"version\"", "\"caromel\": {\"a\": 1}, \"version\""), "");
        QCOMPARE(unknownKeysAfter("\"bounds\"", "\"team\": 1, \"bounds\""), "");
        QCOMPARE(unknownKeysAfter("\"mass\"", "\"properties\": {\"any\": {}}, \"mass\""), "");
    }

    void theFixRemovesTheKey() {
        Map map =
            readMap(
                R"({"obstacles": [{"carom": {"a": 1}}], "carom": {"b": 1, "rules": [{"a": "", "b": "", "c": 1}]}})")
                .value()
                .map;
        const std::vector<Problem> problems = findProblems(map);
        QCOMPARE(problems.size(), 3U);
        for (const Problem& problem : problems) {
            applyPatch(problem.fixes.at(0).make(map).value().patch, map);
        }
        QVERIFY(findProblems(readMap(writeMap(map)).value().map).empty());
    }
};

CAROM_TEST_SUITE(KnownKeysTest)

} // namespace carom::test

#include "known_keys_test.moc"
