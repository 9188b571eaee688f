#pragma once

#include "core/lang/syntax/parser.h"

#include <QStringList>

namespace tidepool::syntax {

/// One file, parsed.
struct Parsed {
    explicit Parsed(std::string text, const Symbols& symbols = {}, std::string name = "game.tide");

    /// `line: code` for each error.
    QStringList errors() const;
    QString textOf(SourceRange range) const;

    template <class Node>
    const Node& declaration(std::size_t index = 0) const
    {
        return std::get<Node>(file.declarations.at(index).node);
    }

    Sources sources;
    Diagnostics diagnostics;
    File file;
};

/// A constant that has `expression` for its value.
Parsed parsedAsValue(const QString& expression);

} // namespace tidepool::syntax
