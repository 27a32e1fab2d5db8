#pragma once

#include "core/import/source/source_level.h"

namespace carom {

/// A use for each part. One that was not chosen keeps a use that is settled, and a new one follows the
/// choices for its layer if those agree. Otherwise it is guessed, and an earlier guess stands unless the new
/// one is firm.
PartUses usesFor(const SourceLevel& level, const ImportChoices& choices = {});

/// `choices`, with the uses that they give this level as the last ones: what its map is to remember.
ImportChoices choicesToRemember(const SourceLevel& level, const ImportChoices& choices);

/// `choices`, with whatever would be guessed for this level taken as right.
ImportChoices withGuessConfirmed(const SourceLevel& level, const ImportChoices& choices);

/// The parts that keep a use which nobody chose, though the level says otherwise.
std::vector<PartName> partsKeptAgainstEvidence(const SourceLevel& level, const ImportChoices& choices);

/// Names of layers, groups, classes, tags and IntGrid values, with A to Z in either case. A name for the kind
/// counts before one for the layer. Names in a row are one name if the level has one that they spell with
/// commas between them.
struct NamedUses {
    using Names = std::optional<std::vector<std::string>>;

    /// With these, whatever is not named is left out.
    Names solid = {};
    /// With these and no solid ones, whatever is not named is left out unless it was solid or one-way.
    Names sensors = {};
    /// These change only what they name.
    Names oneWay = {};
    Names ladders = {};
};

/// `earlier`, with these names applied. A guessed wall stays a guess unless it or the solids are named.
Result<ImportChoices> withUsesNamed(const SourceLevel& level, const NamedUses& names,
                                    const ImportChoices& earlier = {});

} // namespace carom
