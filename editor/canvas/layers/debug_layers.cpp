#include "editor/canvas/layers/debug_layers.h"

#include "core/explain/spawned.h"
#include "core/timeline/naming.h"
#include "editor/base/text.h"
#include "editor/drawing/shapes.h"

namespace carom::editor {
namespace {

void paintTrail(Painter& painter, const Trail& trail, QRgb colour, bool fades) {
    const double dot = painter.camera().metres(1.5);
    for (std::size_t i = 0; i < trail.points.size(); ++i) {
        const double strength =
            fades ? static_cast<double>(i + 1) / static_cast<double>(trail.points.size()) : 1;
        // A few shades, since each is a picture in the cache.
        const QRgb shade = faded(colour, std::ceil(strength * 4) / 5);
        if (i > 0 && trail.points[i] != trail.points[i - 1]) {
            painter.line(trail.points[i - 1], trail.points[i], {faded(shade, 0.35)});
            painter.circle(trail.points[i], dot, shade);
        }
    }
}

/// A body's swept path through the step: solid up to the `focus` contact, and dashed after it.
void paintSweptPath(Painter& painter, const Frame& frame, const Party& party, const trace::Responded* focus) {
    const auto* id = std::get_if<ObjectId>(&party);
    const Body* start = id ? frame.before.find(*id) : nullptr;
    const Body* end = id ? bodyAtEnd(frame, *id) : nullptr;
    if (!start || !end) {
        return;
    }
    const Theme& theme = painter.theme();
    const Collider& collider = frame.world->bodies()[start->definition].collider;
    paintCollider(painter, collider, start->position, transparent, {faded(theme.mutedText, 0.8), 1, true});
    Vec2 at = start->position;
    Stroke stroke{theme.text, 1.5};
    for (const trace::Event& event : *frame.trace) {
        const auto* response = std::get_if<trace::Responded>(&event);
        if (response == nullptr || (Party(response->contact.a) != party && response->contact.b != party)) {
            continue;
        }
        const bool isA = Party(response->contact.a) == party;
        const Vec2 before = (isA ? response->beforeA : response->beforeB).position;
        const Vec2 after = (isA ? response->afterA : response->afterB).position;
        painter.line(at, before, stroke);
        if (response == focus) {
            paintCollider(painter, collider, before, transparent, {theme.danger, 1.5, true});
            if (after != before) {
                paintCollider(painter, collider, after, transparent, {theme.start, 1.5});
                painter.arrow(before, after, {theme.start, 1.5});
            }
            stroke = {theme.mutedText, 1, true};
        }
        at = after;
    }
    painter.line(at, end->position, stroke);
}

void paintContactPoint(Painter& painter, Vec2 point, Vec2 normal, const QString& text) {
    const QRgb colour = painter.theme().danger;
    painter.arrow(point, point + normal * painter.camera().metres(48), {colour, 2});
    painter.circle(point, painter.camera().metres(4), colour);
    painter.caption(point, text, colour,
                    (normal.x > 0 ? Qt::AlignLeft : Qt::AlignRight) |
                        (normal.z > 0 ? Qt::AlignBottom : Qt::AlignTop),
                    12);
}

} // namespace

void paintTrails(Painter& painter, const SceneContent& content) {
    if (!content.frame) {
        return;
    }
    const Frame& frame = *content.frame;
    const QRgb ghostly = painter.theme().guide;
    for (const Trail& trail : frame.ghost ? std::span(frame.ghost->trails) : std::span<const Trail>()) {
        const std::int64_t now = frame.state.frame - trail.firstFrame;
        const auto live = std::ranges::find(frame.trails, trail.body, &Trail::body);
        const bool isThere = now >= 0 && now < std::ssize(trail.points);
        // Draw no ghost for a body that the change did not affect.
        if (isThere && live != frame.trails.end() && live->points.back() == trail.points[now] &&
            frame.state.frame >= frame.overview.firstDifference) {
            continue;
        }
        painter.expectItems(frame.ghost->trails.size() * trail.points.size());
        paintTrail(painter, trail, faded(ghostly, 0.7), false);
        if (isThere) {
            paintCollider(painter, frame.ghost->world->bodies()[trail.definition].collider, trail.points[now],
                          faded(ghostly, 0.12), {ghostly, 1, true});
        }
    }
    for (const Trail& trail : frame.trails) {
        painter.expectItems(frame.trails.size() * trail.points.size());
        paintTrail(painter, trail, painter.theme().mutedText, true);
    }
}

void paintExplanation(Painter& painter, const SceneContent& content,
                      const ExplanationModel& explanationModel) {
    const std::optional<Explanation>& explanation = explanationModel.explanation();
    if (!explanation || !content.frame || !content.frame->trace || content.frame->capture) {
        return;
    }
    const Frame& frame = *content.frame;
    const trace::Responded* focus =
        explanationModel.contact() ? responseAt(frame, *explanationModel.contact()) : nullptr;
    for (const Party& party : {explanationModel.pair()->first, explanationModel.pair()->second}) {
        paintSweptPath(painter, frame, party, focus);
        if (const auto* cell = std::get_if<Cell>(&party)) {
            painter.strokeBox(frame.map->terrain->boundsOf(*cell), {painter.theme().selection, 1.5});
        }
    }
    if (const auto& tunnelling = explanation->tunnelling) {
        paintContactPoint(painter, tunnelling->point, tunnelling->normal,
                          Tr::tr("missed at t = %1").arg(tunnelling->time, 0, 'f', 2));
    } else if (const auto& contact = explanation->contact) {
        paintContactPoint(painter, contact->point, contact->normal,
                          Tr::tr("t = %1").arg(contact->time, 0, 'f', 2));
    }
}

void paintBreakpointBanner(Painter& painter, const SceneContent& content) {
    if (content.frame && content.frame->trace && content.frame->hit) {
        const Camera& camera = painter.camera();
        painter.badge(camera.toMap({camera.size().width(), rulerSize().height()}),
                      Tr::tr("Breakpoint: %1").arg(toText(describeHit(*content.frame)).left(120)),
                      Qt::AlignLeft | Qt::AlignBottom, 10);
    }
}

} // namespace carom::editor
