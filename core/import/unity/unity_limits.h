#pragma once

#include "core/base/message.h"

#include <cstddef>

namespace carom {

/// For Unity's scenes; docs/unity.md lists these.
namespace limits {
inline constexpr std::size_t yamlDepth = 64;
inline constexpr std::size_t yamlKeysInMapping = 256;
/// In the scene and its prefabs together, of the objects that are read.
inline constexpr std::size_t yamlValues = 8'000'000;
inline constexpr std::size_t unityProjectFiles = 1'000'000;
inline constexpr std::size_t unityPrefabDepth = 64;
inline constexpr std::size_t unityHierarchyDepth = 1'000;
/// Game objects, transforms and colliders, in the expanded scene and in each of its prefabs.
inline constexpr std::size_t unityObjects = 2'000'000;
/// The vertices of meshes, counted again for each instance.
inline constexpr std::size_t unityVertices = 10'000'000;
/// The tiles and the points of 2D colliders, likewise.
inline constexpr std::size_t unityTiles = 2'000'000;
} // namespace limits

namespace phrases {
// clang-format off
inline constexpr Phrase binaryScene{"binary-scene", CAROM_TEXT("core", "This Unity file is binary. In Unity, set Edit > Project Settings > Editor > Asset Serialization to Force Text, and save the scene again.")};
inline constexpr Phrase badYaml{"bad-yaml", CAROM_TEXT("core", "This is not valid YAML: %1.")};
inline constexpr Phrase badUnityHeader{"bad-yaml", CAROM_TEXT("core", "Expected the start of an object, such as \"--- !u!1 &100\".")};
inline constexpr Phrase sceneHasNoPixels{"nothing-to-choose", CAROM_TEXT("core", "A Unity scene is in metres, so it takes no scale.")};
inline constexpr Phrase notAScene{"not-a-scene", CAROM_TEXT("core", "This Unity file holds no game objects. Choose a scene or a prefab.")};
inline constexpr Phrase yamlTooDeep{"too-deep", CAROM_TEXT("core", "The YAML is nested deeper than the limit of %1 levels.")};
inline constexpr Phrase tooManyYamlKeys{"too-many-keys", CAROM_TEXT("core", "One YAML mapping has more than the limit of %1 keys.")};
inline constexpr Phrase tooMuchYaml{"too-many-values", CAROM_TEXT("core", "The scene and its prefabs hold more than the limit of %1 YAML values.")};
inline constexpr Phrase projectTooLarge{"too-many-files", CAROM_TEXT("core", "The project has more than the limit of %1 files.")};
inline constexpr Phrase prefabInItself{"prefab-cycle", CAROM_TEXT("core", "The prefab %1 contains itself.")};
inline constexpr Phrase prefabsTooDeep{"too-deep", CAROM_TEXT("core", "Prefabs are nested deeper than the limit of %1 levels.")};
inline constexpr Phrase hierarchyTooDeep{"too-deep", CAROM_TEXT("core", "An object is its own parent, or lies deeper than the limit of %1 levels.")};
inline constexpr Phrase sceneTooLarge{"too-many-objects", CAROM_TEXT("core", "With its prefabs expanded, the scene would pass the limit of %1 objects and components.")};
inline constexpr Phrase tooManyVertices{"too-much-detail", CAROM_TEXT("core", "The scene's mesh colliders pass the limit of %1 vertices.")};
inline constexpr Phrase tooManyTiles{"too-much-detail", CAROM_TEXT("core", "The scene's 2D colliders pass the limit of %1 tiles and points.")};
// clang-format on
} // namespace phrases

} // namespace carom
