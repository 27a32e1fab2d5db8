#pragma once

#include "core/import/stamped/stamped_file.h"

namespace carom {

enum class PieceChange { None, Moved, Reshaped };

/// An object of the file, and the exported one with its id.
struct MatchedPiece {
    DrawnPiece* drawn = nullptr;
    /// Null for one that was added in Tiled.
    const ExportPiece* was = nullptr;
    PieceChange change = PieceChange::Reshaped;
};

/// Tiled saves XML with six digits. This gives back its exact value to each number that differs from the
/// export's only by that rounding, and says what else has changed.
PieceChange restorePiece(TiledObject& now, const ExportPiece& was);

/// Pixels: how far from this value Tiled may have saved a coordinate.
double savingError(Vec2 position);

/// Pixels: the way that all of them have moved, if that is the only change. None of them may be new.
std::optional<Vec2> commonShiftOf(std::span<const MatchedPiece> pieces);

/// The name that stamp::owner has among a piece's properties, where it steps aside for a custom one.
const char* ownerNameAmong(const TiledValues& values);

/// The id of the drawn object that it was exported from, as far as the piece itself tells.
ObjectId ownerOfPiece(const DrawnPiece& piece);

/// Gives it a shape, and puts its position in the middle. A traced one has it at its first shape's origin.
void centreAsBody(MapObject& object);

/// In the pixels of the map. A point has none.
std::vector<Figure> figuresOfPiece(const DrawnPiece& piece, ImportBudget& budget);

} // namespace carom
