#pragma once

#include "core/lang/inquiry.h"

#include <span>

namespace tidepool::checker {

/// Something that is called like a function, but that the prelude cannot declare.
struct BuiltInForm {
    enum class Place : std::uint8_t { Alone, OnValue, OnType };

    Place place;
    std::string_view name;
    std::string_view form;
    std::string_view documentation;

    Inquiry::Offer offer() const;
};

/// For editors to show. The code that checks each one says which values and types have it.
std::span<const BuiltInForm> builtInForms();

} // namespace tidepool::checker
