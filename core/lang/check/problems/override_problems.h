#pragma once

#include "core/base/diagnostic.h"

/// `virtual` and `override`.
namespace tidepool::checker::problem {

inline const Problem notVirtual{"not-virtual", "'{0}' is not virtual, so it cannot be overridden",
                                "put 'virtual' before its declaration"};
inline const Problem overrideDiffers{"override-differs", "this override does not match '{0}': {1}",
                                     "only parameter names, 'mut' and defaults may differ"};
inline const Problem overriddenTwice{"overridden-twice", "'{0}' is already overridden",
                                     "only one override can replace it"};
inline const Problem overrideInSamePackage{
    "override-in-same-package", "'{0}' and its override are both in {1}",
    "'override' replaces the code of another package; change this one where it is"};
inline const Problem overrideWithAttribute{"override-with-attribute", "an override cannot have attributes",
                                           "it takes those of what it replaces"};

} // namespace tidepool::checker::problem
