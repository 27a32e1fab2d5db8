#pragma once

#include "core/map/validation.h"
#include "editor/base/tool_setting.h"

/// The settings of the drawing tools. Their labels differ from the inspector's, which is in view beside them.
namespace carom::editor {

// clang-format off
inline const ToolSetting boxTypeSetting{
    {"box.type", CAROM_TEXT("core", "Box type"), CAROM_TEXT("core", "The type of what you draw next.")}, std::string("wall")};
inline const ToolSetting circleTypeSetting{
    {"circle.type", CAROM_TEXT("core", "Circle type"), CAROM_TEXT("core", "The type of what you draw next.")}, std::string("rock")};
inline const ToolSetting polygonTypeSetting{
    {"polygon.type", CAROM_TEXT("core", "Polygon type"), CAROM_TEXT("core", "The type of what you draw next.")}, std::string("ramp")};
inline const ToolSetting ballTypeSetting{
    {"ball.type", CAROM_TEXT("core", "Ball type"), CAROM_TEXT("core", "The type of what you draw next.")}, std::string("ball")};
inline const ToolSetting ballRadiusSetting{
    {"ball.radius", CAROM_TEXT("core", "Ball radius"), CAROM_TEXT("core", "From the centre to the edge."), Section::None, Unit::Metres, sizeRange}, 0.5};
inline const ToolSetting ballRestitutionSetting{
    {"ball.restitution", CAROM_TEXT("core", "Ball restitution"), CAROM_TEXT("core", "The share of speed kept in a bounce. A contact uses the larger of the two."), Section::None, Unit::None, {0, 1}}, 0.8};
inline const ToolSetting characterSizeSetting{
    {"character.size", CAROM_TEXT("core", "Character size"), CAROM_TEXT("core", "The width and height of the next character."), Section::None, Unit::Metres, sizeRange}, Vec2{1, 1}};
inline const ToolSetting brushSizeSetting{
    {"brush.size", CAROM_TEXT("core", "Brush size"), CAROM_TEXT("core", "Cells along each side of the brush and the eraser."), Section::None, Unit::None, {1, 25}}, std::int64_t{1}};
// clang-format on

} // namespace carom::editor
