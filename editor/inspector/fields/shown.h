#pragma once

#include "core/ecs/values/type.h"

#include <span>

namespace tidepool {

/// What an editor shows: one value, or those that the entities of a selection have in one place.
class Shown {
public:
    Shown() = default;
    explicit Shown(ValueView value, std::string_view written = {}) { add(value, written); }

    /// One more entity's. `written` is the expression that its file has for it, if any.
    void add(ValueView value, std::string_view written = {});

    bool isEmpty() const { return m_values.empty(); }
    bool isMixed() const { return m_values.size() > 1; }
    /// The first one's.
    ValueView value() const { return m_values.front().view(); }
    /// The first, and those that differ from it.
    std::span<const Value> values() const { return m_values; }
    /// Empty unless all are written alike.
    const std::string& written() const { return m_written; }

    /// A field of a record, or an item of the lists that are long enough.
    Shown part(std::size_t index) const;

private:
    std::vector<Value> m_values;
    std::string m_written;
    mutable std::optional<std::vector<std::string>> m_writtenParts;
};

/// Nothing for an item past the end of a list.
std::optional<ValueView> partOf(ValueView whole, std::size_t index);

/// Whether an expression says more than the value's editor does, as a constant's name or `45deg` does.
bool isFormula(std::string_view written, const Type& type);

} // namespace tidepool
