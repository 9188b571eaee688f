#pragma once

#include "core/base/diagnostic.h"

/// Mistakes in `tide.packages`, and in what a package declares.
namespace tidepool::packages::problem {

inline const Problem badLine{"bad-package-line", "cannot make sense of '{0}'", "{1}"};
inline const Problem newerLanguage{"newer-language",
                                   "this needs Tide {0}, and Tidepool follows Tide {1}.{2}"};
inline const Problem newerMinorLanguage{
    "newer-minor-language", "this asks for Tide {0}, and Tidepool follows Tide {1}.{2}",
    "whatever is missing will be reported where it is used", Severity::Warning};
inline const Problem unreadable{"unreadable-package", "cannot read the package '{0}': {1}"};
inline const Problem unknownBundled{"unknown-bundled-package", "no package called '{0}' comes with Tidepool",
                                    "there is {1}; for a folder, write './{0}'"};
inline const Problem notAPackage{"not-a-package", "the folder '{0}' is not a package",
                                 "it needs a file 'tide.packages' with a line 'package Name'"};
inline const Problem notAGame{"package-is-not-a-game", "this folder is the package '{0}', not a game",
                              "list the folder in the 'tide.packages' of a game, and open that"};
inline const Problem sameName{"same-package-name", "two packages are called '{0}'",
                              "remove one of the lines"};
inline const Problem notListed{
    "package-not-listed", "the package '{0}' needs '{1}', which the game does not list",
    "a game lists every package in its own 'tide.packages', also those that its packages need"};
inline const Problem circle{"package-circle", "the package '{0}' needs '{1}', which in turn needs it",
                            "move what both use into a third package"};
inline const Problem outsideNamespace{"outside-package-namespace",
                                      "the package '{0}' can only declare things in the namespace '{0}'",
                                      "start the file with 'namespace {0};'"};
inline const Problem onlyForGames{"only-for-games", "a package cannot declare {0}", "leave it to the game"};

} // namespace tidepool::packages::problem
