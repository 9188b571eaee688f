#pragma once

#include "core/lang/program/program.h"

#include <tidepool/runtime/value.h>

namespace tidepool::runtime {

/// Between the values of the core and those that a host sees.
struct ValueAccess {
    /// `path` is what errors call it.
    static Value publish(tidepool::Value value, std::shared_ptr<const void> typeOwner, std::string path);
    /// `part` lies in `whole`, and `step` leads there.
    static Value partOf(const Value& whole, ValueView part, std::string_view step);
    static ValueView viewOf(const Value& value) { return {value.m_type, value.m_bytes.get()}; }
    /// Throws "'<path>' (<type>) <complaint>".
    [[noreturn]] static void refuse(const Value& value, std::string_view complaint);
};

/// The index of a field. Throws an Error that calls the record `path` if there is none.
std::size_t requireField(const Type& record, std::string_view name, std::string_view path);

} // namespace tidepool::runtime
