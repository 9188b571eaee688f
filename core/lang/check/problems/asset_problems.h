#pragma once

#include "core/base/diagnostic.h"

/// Declarations of assets, their files, and the places that may name one.
namespace tidepool::checker::problem {

inline const Problem badAssetType{"bad-asset-type", "an asset cannot be of type '{0}'",
                                  "use Texture, Clip, string, List<byte> or Grid2<Color>; for many files, a "
                                  "List or a Map<string, ...> of one"};
inline const Problem badAssetPath{"bad-asset-path", "the path of an asset {0}",
                                  "write it from this file's folder, such as \"art/ship.png\""};
inline const Problem missingAssetFile{"missing-asset-file", "there is no file '{0}'"};
inline const Problem emptyGlob{
    "empty-glob", "no file matches '{0}'",
    "the path starts at this file's folder; '*' stays in one folder, and '**' does not"};
inline const Problem globForOneFile{"glob-for-one-file", "'{0}' has wildcards, but a '{1}' is one file",
                                    "declare it 'List<{1}>' or 'Map<string, {1}>'"};
inline const Problem unusableAssetFile{"unusable-asset-file", "cannot load '{0}': {1}"};
inline const Problem misplacedSampling{
    "misplaced-sampling", "[{0}] cannot go on a '{1}'",
    "it is for image assets and grid fields; a texture takes it from those, or from the call that draws it"};
inline const Problem assetInConstant{"asset-in-constant", "{0} cannot name the asset '{1}'",
                                     "an asset changes with its file; name '{1}' where it is needed"};
inline const Problem assetElementAsDefault{"asset-element-as-default",
                                           "a field's default cannot be one element of the asset '{0}'",
                                           "declare that file as an asset of its own"};
inline const Problem gridAssetAsDefault{"grid-asset-as-default",
                                        "a grid field cannot start as the asset '{0}'",
                                        "assign it in a handler or a system"};

} // namespace tidepool::checker::problem
