#pragma once

#include <functional>
#include <string>

class QLineEdit;

namespace tidepool {

/// Runs the event loop until it holds, and then until all is painted. Throws if that takes minutes.
void waitUntil(const std::function<bool()>& isDone);
/// Prints the median time from `act` until `isDone`. Both are given the number of the round.
void timeAnswer(const std::string& name, const std::function<void(int)>& act,
                const std::function<bool(int)>& isDone);
/// The same for a search that must halve `listed` at least, and for clearing it again.
void timeSearch(const std::string& name, QLineEdit& field, const char* query,
                const std::function<int()>& listed);

} // namespace tidepool
