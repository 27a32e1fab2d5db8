#pragma once

#include "core/base/message.h"
#include "core/map/patch.h"

#include <QImage>

#include <span>

/// The edits that must read an image, which the core cannot.
namespace carom::editor {

/// Gives the objects a sprite, or takes it away if `image` is empty. A first sprite is as tall as its
/// object, in the image's proportions.
Result<Patch> setSprite(const Map& map, std::span<const ObjectKey> keys, const std::string& image);

/// Adds an obstacle that is solid where the image is opaque, and wears the image as its sprite.
Result<Patch> addMask(const Map& map, const QString& path, Vec2 centre);

} // namespace carom::editor
