#pragma once

#include "core/authoring/literal_writer.h"

#include <span>

// The parts of a value's expression, so that one can be shown or changed and the others stay as written.

namespace tidepool::authoring {

/// Those of `callee(a, b)`. None for any other expression.
std::vector<std::string> argumentsOf(std::string_view expression, std::string_view callee);

/// The text of each field of a record, or item of a list; empty for a field that is left out.
/// None if the expression does not spell its parts out, as a constant's name does not.
std::vector<std::string> partsOf(std::string_view expression, const Type& type);

/// `expression` is worth `value`. Each step of the path picks a field or an item, and the part at its
/// end becomes `text`. Throws Refusal if that is not one whole expression.
std::string withPart(const LiteralWriter& literals, std::string_view expression, ValueView value,
                     std::span<const std::size_t> path, const std::string& text);

// Both give nothing unless `list` spells out its items, and has some before and after.
std::string withItemAdded(std::string_view list, std::string_view item);
std::string withoutItem(std::string_view list, std::size_t index);

} // namespace tidepool::authoring
