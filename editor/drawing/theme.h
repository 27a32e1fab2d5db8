#pragma once

#include <QRgb>

namespace carom::editor {

/// Every colour of the interface and the canvas, besides those of objects.
struct Theme {
    QRgb panel;
    QRgb field;
    QRgb border;
    QRgb hover;
    QRgb text;
    QRgb mutedText;
    QRgb accent;
    QRgb onAccent;
    QRgb accentWash;
    QRgb warning;
    QRgb danger;

    QRgb canvas;
    QRgb minorGrid;
    QRgb majorGrid;
    QRgb axis;
    QRgb terrain;
    QRgb hitbox;
    QRgb selection;
    QRgb guide;
    QRgb start;
};

inline constexpr Theme darkTheme{
    .panel = 0xff1e2228,
    .field = 0xff14171b,
    .border = 0xff2e343d,
    .hover = 0xff2a3039,
    .text = 0xffdfe4ea,
    .mutedText = 0xff8f98a6,
    .accent = 0xff4db2ff,
    .onAccent = 0xff0b1620,
    .accentWash = 0xff253c55,
    .warning = 0xffffb040,
    .danger = 0xffff5c77,
    .canvas = 0xff14171b,
    .minorGrid = 0xff191d22,
    .majorGrid = 0xff22272e,
    .axis = 0xff38414d,
    .terrain = 0xff3a4350,
    .hitbox = 0xff3ddbb8,
    .selection = 0xffffffff,
    .guide = 0xffff6ad5,
    .start = 0xff7bd97b,
};

inline constexpr Theme lightTheme{
    .panel = 0xfff0f2f5,
    .field = 0xffffffff,
    .border = 0xffd2d7de,
    .hover = 0xffe2e6eb,
    .text = 0xff1d232b,
    .mutedText = 0xff505a67,
    .accent = 0xff0a5db0,
    .onAccent = 0xffffffff,
    .accentWash = 0xffd2e5f8,
    .warning = 0xff854d00,
    .danger = 0xffb21a3a,
    .canvas = 0xfffcfcfd,
    .minorGrid = 0xfff2f4f6,
    .majorGrid = 0xffe2e6eb,
    .axis = 0xffb8c0cb,
    .terrain = 0xffb6bfcb,
    .hitbox = 0xff006652,
    .selection = 0xff10151b,
    .guide = 0xffa8127e,
    .start = 0xff196823,
};

constexpr const Theme& themeFor(bool light) {
    return light ? lightTheme : darkTheme;
}

constexpr QRgb transparent = 0;

/// The colour at an opacity from 0 to 1.
constexpr QRgb faded(QRgb colour, double opacity) {
    return qRgba(qRed(colour), qGreen(colour), qBlue(colour), static_cast<int>(qAlpha(colour) * opacity));
}

/// An opaque colour that lies `share` of the way from one colour to another.
constexpr QRgb blended(QRgb from, QRgb to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return qRgb(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)), mix(qBlue(from), qBlue(to)));
}

constexpr bool isLightTheme(const Theme& theme) {
    return qGray(theme.canvas) > qGray(theme.text);
}

/// An object's colour for a thin line. On a light canvas it is darker, so that even white stands out.
constexpr QRgb lineColourOf(QRgb colour, const Theme& theme) {
    return isLightTheme(theme) ? faded(blended(colour, 0, 0.45), qAlpha(colour) / 255.0) : colour;
}

} // namespace carom::editor
