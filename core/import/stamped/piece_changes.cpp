#include "core/import/stamped/piece_changes.h"

#include "core/map/edit/compound.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace carom {
namespace {

bool isRoundingOf(double now, double was) {
    const double error = std::abs(now - was);
    // Tiled's JSON has 15 digits.
    if (error <= 1e-14 * std::abs(was) + 1e-9) {
        return true;
    }
    const double sixthDigit = std::pow(10.0, std::floor(std::log10(std::abs(was))) - 5);
    return error <= 0.500001 * sixthDigit && parseNumber(fmt::format("{:.6g}", now)) == now;
}

bool restoreNumber(double& now, double was) {
    now = now == was || isRoundingOf(now, was) ? was : now;
    return now == was;
}

bool restoreVector(Vec2& now, Vec2 was) {
    restoreNumber(now.x, was.x);
    restoreNumber(now.z, was.z);
    return now == was;
}

} // namespace

PieceChange restorePiece(TiledObject& now, const ExportPiece& was) {
    // In the order of ExportForm.
    constexpr std::array<std::optional<FigureKind>, 5> kinds{
        FigureKind::Rectangle, FigureKind::Ellipse, FigureKind::Polygon, FigureKind::Polyline, std::nullopt};
    if (now.tile || now.kind != kinds.at(static_cast<std::size_t>(was.form))) {
        return PieceChange::Reshaped;
    }
    Vec2 size{now.width.value_or(0), now.height.value_or(0)};
    restoreVector(size, was.size);
    now.width = size.x;
    now.height = size.z;
    restoreNumber(now.rotation, was.rotation);
    for (std::size_t i = 0; i < std::min(now.points.size(), was.points.size()); ++i) {
        restoreVector(now.points[i], was.points[i]);
    }
    const bool isInPlace = restoreVector(now.position, was.position);
    if (size != was.size || now.rotation != was.rotation || now.points != was.points) {
        return PieceChange::Reshaped;
    }
    return isInPlace ? PieceChange::None : PieceChange::Moved;
}

double savingError(Vec2 position) {
    return 5e-6 * length(position) + 1e-9;
}

std::optional<Vec2> commonShiftOf(std::span<const MatchedPiece> pieces) {
    const MatchedPiece& first = pieces.front();
    const Vec2 shift = first.drawn->object.position - first.was->position;
    const bool isCommon = std::ranges::all_of(pieces, [&](const MatchedPiece& piece) {
        const Vec2 now = piece.drawn->object.position;
        return piece.change == first.change && piece.change != PieceChange::Reshaped &&
               length(now - piece.was->position - shift) <=
                   savingError(now) + savingError(piece.was->position) +
                       savingError(first.drawn->object.position) + savingError(first.was->position);
    });
    return isCommon ? std::optional(shift) : std::nullopt;
}

const char* ownerNameAmong(const TiledValues& values) {
    return values.contains("carom.object") ? "carom.object" : stamp::owner;
}

ObjectId ownerOfPiece(const DrawnPiece& piece) {
    const TiledValues& values = piece.object.properties;
    const auto owner = values.find(ownerNameAmong(values));
    std::int64_t id = piece.id;
    if (owner == values.end()) {
        return ObjectId{id};
    }
    if (const auto* text = std::get_if<std::string>(&owner->second)) {
        std::from_chars(text->data(), text->data() + text->size(), id);
    } else if (const auto* number = std::get_if<double>(&owner->second);
               number && std::abs(*number) < 0x1p53) {
        id = static_cast<std::int64_t>(*number);
    }
    return ObjectId{id};
}

void centreAsBody(MapObject& object) {
    giveShape(object);
    if (object.shapes.size() == 1 && !std::holds_alternative<Polygon>(object.shapes.front().shape)) {
        return;
    }
    const Vec2 middle = roundEdited(object.bounds.centre());
    for (ShapePart& part : object.shapes) {
        part.offset = roundEdited(object.position + part.offset - middle);
    }
    object.position = middle;
    fitBounds(object);
}

std::vector<Figure> figuresOfPiece(const DrawnPiece& piece, ImportBudget& budget) {
    const SourceObject source = toSourceObject(piece.object, {}, budget);
    std::vector<Figure> figures = source.figures ? *source.figures : std::vector<Figure>();
    for (Figure& figure : figures) {
        figure.place = figure.place.then(source.place);
    }
    return figures;
}

} // namespace carom
