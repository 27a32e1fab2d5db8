#include "core/output/tiled_writer.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/io/json_writer.h"

#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace carom {
namespace {

/// The version of Tiled's format that is written. Every later Tiled reads it.
constexpr auto tiledFormatVersion = "1.8";
constexpr auto stampLayerId = static_cast<std::int64_t>(exportLayerNames.size()) + 1;

/// In the order of ExportLayer: the colours in which Tiled draws the layers.
constexpr auto exportLayerColours =
    std::to_array({"#8a94a6", "#4f9dff", "#3ecf8e", "#f2c94c", "#ff8a65", "#b388ff", "#ff5c8a"});

const char* tiledTypeOf(const CustomValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return std::trunc(*number) == *number && std::abs(*number) < 0x1p31 ? "int" : "float";
    }
    return std::holds_alternative<bool>(value) ? "bool" : "string";
}

/// Tiled reads no exponent in an integer.
std::string spellForTiled(double number) {
    return std::trunc(number) == number && std::abs(number) < 0x1p53
               ? std::to_string(static_cast<std::int64_t>(number))
               : formatNumber(number);
}

template <class Visit>
void forEachPieceOn(const TiledLayout& layout, std::size_t layer, const Visit& visit) {
    for (const ExportEntry& entry :
         std::ranges::equal_range(layout.entries, static_cast<ExportLayer>(layer), {}, &ExportEntry::layer)) {
        for (const ExportPiece& piece : entry.pieces) {
            visit(entry, piece);
        }
    }
}

void setXml(pugi::xml_node node, const char* key, const std::string& text) {
    node.append_attribute(key).set_value(text.c_str());
}

void writeXmlValues(pugi::xml_node owner, const TiledValues& values) {
    pugi::xml_node list = values.empty() ? pugi::xml_node() : owner.append_child("properties");
    for (const auto& [name, value] : values) {
        const pugi::xml_node property = list.append_child("property");
        setXml(property, "name", name);
        if (!std::holds_alternative<std::string>(value)) {
            setXml(property, "type", tiledTypeOf(value));
        }
        setXml(property, "value",
               std::visit(Overloaded{[](bool flag) { return std::string(flag ? "true" : "false"); },
                                     [](double number) { return spellForTiled(number); },
                                     [](const std::string& text) { return text; }},
                          value));
    }
}

void writeXmlPiece(pugi::xml_node layer, const ExportEntry& entry, const ExportPiece& piece) {
    pugi::xml_node object = layer.append_child("object");
    setXml(object, "id", std::to_string(piece.id));
    for (const auto& [key, text] : {std::pair{"name", &entry.name}, {"type", &entry.type}}) {
        if (!text->empty()) {
            setXml(object, key, *text);
        }
    }
    setXml(object, "x", spellForTiled(piece.position.x));
    setXml(object, "y", spellForTiled(piece.position.z));
    for (const auto& [key, number] :
         {std::pair{"width", piece.size.x}, {"height", piece.size.z}, {"rotation", piece.rotation}}) {
        if (number != 0) {
            setXml(object, key, spellForTiled(number));
        }
    }
    writeXmlValues(object, entry.values);
    if (piece.form == ExportForm::Ellipse || piece.form == ExportForm::Point) {
        object.append_child(piece.form == ExportForm::Ellipse ? "ellipse" : "point");
    } else if (piece.form != ExportForm::Rectangle) {
        std::string points;
        for (const Vec2 point : piece.points) {
            points.append(points.empty() ? "" : " ")
                .append(spellForTiled(point.x))
                .append(",")
                .append(spellForTiled(point.z));
        }
        setXml(object.append_child(piece.form == ExportForm::Polygon ? "polygon" : "polyline"), "points",
               points);
    }
}

void writeJsonNumber(JsonWriter& writer, double number) {
    std::trunc(number) == number&& std::abs(number) < 0x1p53 ? writer.value(static_cast<std::int64_t>(number))
                                                             : writer.value(number);
}

void writeJsonValues(JsonWriter& writer, const TiledValues& values) {
    if (values.empty()) {
        return;
    }
    writer.key("properties").beginList();
    for (const auto& [name, value] : values) {
        writer.beginObject();
        writer.key("name").value(name);
        writer.key("type").value(tiledTypeOf(value));
        writer.key("value");
        std::visit(Overloaded{[&](bool flag) { writer.flag(flag); },
                              [&](double number) { writeJsonNumber(writer, number); },
                              [&](const std::string& text) { writer.value(text); }},
                   value);
        writer.end();
    }
    writer.end();
}

void writeJsonPiece(JsonWriter& writer, const ExportEntry& entry, const ExportPiece& piece) {
    writer.beginObject();
    writer.key("id").value(piece.id);
    writer.key("name").value(entry.name);
    writer.key("type").value(entry.type);
    writeJsonNumber(writer.key("x"), piece.position.x);
    writeJsonNumber(writer.key("y"), piece.position.z);
    writeJsonNumber(writer.key("width"), piece.size.x);
    writeJsonNumber(writer.key("height"), piece.size.z);
    writeJsonNumber(writer.key("rotation"), piece.rotation);
    writer.key("visible").flag(true);
    if (piece.form == ExportForm::Ellipse || piece.form == ExportForm::Point) {
        writer.key(piece.form == ExportForm::Ellipse ? "ellipse" : "point").flag(true);
    } else if (piece.form != ExportForm::Rectangle) {
        writer.key(piece.form == ExportForm::Polygon ? "polygon" : "polyline").beginList();
        for (const Vec2 point : piece.points) {
            writer.beginObject();
            writeJsonNumber(writer.key("x"), point.x);
            writeJsonNumber(writer.key("y"), point.z);
            writer.end();
        }
        writer.end();
    }
    writeJsonValues(writer, entry.values);
    writer.end();
}

void beginJsonLayer(JsonWriter& writer, std::int64_t id, std::string_view name) {
    writer.beginObject(JsonWriter::Layout::LinePerItem);
    writer.key("id").value(id);
    writer.key("name").value(name);
    writer.key("type").value("objectgroup");
    writer.key("draworder").value("topdown");
    writer.key("x").value(0.0);
    writer.key("y").value(0.0);
    writer.key("opacity").value(1.0);
    writer.key("visible").flag(id != stampLayerId);
}

std::array<std::pair<const char*, std::int64_t>, 6> tiledSizesOf(const TiledLayout& layout) {
    return {{{"width", layout.columns},
             {"height", layout.rows},
             {"tilewidth", layout.tileSize},
             {"tileheight", layout.tileSize},
             {"nextlayerid", stampLayerId + 1},
             {"nextobjectid", layout.nextId}}};
}

/// XML cannot hold U+FFFE and U+FFFF. In JSON they can only be inside a string, where an escape will do.
std::string withoutNonCharacters(std::string json) {
    for (const auto& [raw, escape] :
         {std::pair{"\xEF\xBF\xBE", R"(\ufffe)"}, {"\xEF\xBF\xBF", R"(\uffff)"}}) {
        for (std::size_t at = json.find(raw); at != std::string::npos; at = json.find(raw, at)) {
            json.replace(at, std::string_view(raw).size(), escape);
        }
    }
    return json;
}

} // namespace

std::string writeTmx(const TiledLayout& layout, const std::string& savedMap) {
    pugi::xml_document document;
    const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    setXml(declaration, "version", "1.0");
    setXml(declaration, "encoding", "UTF-8");
    pugi::xml_node map = document.append_child("map");
    setXml(map, "version", tiledFormatVersion);
    setXml(map, "orientation", "orthogonal");
    setXml(map, "renderorder", "right-down");
    for (const auto& [key, number] : tiledSizesOf(layout)) {
        setXml(map, key, std::to_string(number));
    }
    setXml(map, "infinite", "0");
    writeXmlValues(map, layout.values);
    for (std::size_t place = 0; place < exportLayerNames.size(); ++place) {
        const pugi::xml_node layer = map.append_child("objectgroup");
        setXml(layer, "id", std::to_string(place + 1));
        setXml(layer, "name", std::string(exportLayerNames.at(place)));
        setXml(layer, "color", exportLayerColours.at(place));
        forEachPieceOn(layout, place, [&](const ExportEntry& entry, const ExportPiece& piece) {
            writeXmlPiece(layer, entry, piece);
        });
    }
    pugi::xml_node layer = map.append_child("objectgroup");
    setXml(layer, "id", std::to_string(stampLayerId));
    setXml(layer, "name", stamp::layer);
    setXml(layer, "visible", "0");
    setXml(layer, "locked", "1");
    const pugi::xml_node property = layer.append_child("properties").append_child("property");
    setXml(property, "name", stamp::map);
    property.text().set(withoutNonCharacters(savedMap).c_str());

    std::ostringstream text;
    document.save(text, " ");
    return std::move(text).str();
}

std::string writeTmj(const TiledLayout& layout, const std::string& savedMap) {
    constexpr auto lineEach = JsonWriter::Layout::LinePerItem;
    JsonWriter writer;
    writer.beginObject(lineEach);
    writer.key("type").value("map");
    writer.key("version").value(tiledFormatVersion);
    writer.key("orientation").value("orthogonal");
    writer.key("renderorder").value("right-down");
    for (const auto& [key, number] : tiledSizesOf(layout)) {
        writer.key(key).value(number);
    }
    writer.key("infinite").flag(false);
    writeJsonValues(writer, layout.values);
    writer.key("tilesets").beginList();
    writer.end();
    writer.key("layers").beginList(lineEach);
    for (std::size_t place = 0; place < exportLayerNames.size(); ++place) {
        beginJsonLayer(writer, static_cast<std::int64_t>(place) + 1, exportLayerNames.at(place));
        writer.key("color").value(exportLayerColours.at(place));
        writer.key("objects").beginList(lineEach);
        forEachPieceOn(layout, place, [&](const ExportEntry& entry, const ExportPiece& piece) {
            writeJsonPiece(writer, entry, piece);
        });
        writer.end();
        writer.end();
    }
    beginJsonLayer(writer, stampLayerId, stamp::layer);
    writer.key("locked").flag(true);
    writer.key("objects").beginList();
    writer.end();
    writeJsonValues(writer, {{stamp::map, withoutNonCharacters(savedMap)}});
    writer.end();
    writer.end();
    writer.end();
    return writer.finish();
}

} // namespace carom
