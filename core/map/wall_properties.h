#pragma once

#include "core/map/properties.h"

/// The rows of the object table that belong to walls. Each covers all the walls among an object's shapes.
namespace carom {

ObjectProperty wallThicknessProperty();
ObjectProperty wallClosedProperty();
ObjectProperty ringRadiusProperty();
ObjectProperty openingWidthProperty();

} // namespace carom
