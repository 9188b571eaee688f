#include "core/authoring/scenes/naming.h"

#include "core/authoring/scenes/references.h"
#include "core/base/ascii.h"
#include "core/lang/syntax/lexer/token.h"

#include <algorithm>

namespace tidepool::authoring {

std::string identifierFor(std::string_view typed, std::string_view fallback)
{
    std::string name;
    bool startsWord = false;
    for (const char character : typed) {
        const bool isValid = ascii::isLetter(character) || ascii::isDigit(character) || character == '_';
        if (isValid)
            name += startsWord ? ascii::toUpper(character) : character;
        startsWord = !isValid && !name.empty();
    }
    if (name.find_first_not_of('_') == std::string::npos)
        return std::string(fallback);
    if (ascii::isDigit(name.front()) || name.starts_with("tide_") ||
        syntax::kindOfWord(name) != syntax::TokenKind::Identifier)
        name.insert(0, 1, '_');
    return name;
}

NamePicker::NamePicker(Node parent) : m_parent(std::move(parent))
{
    if (!m_parent->path().isRoot())
        return;
    // A child that some instance adds would turn into an override of the new one.
    forEachBlockOver(m_parent->draft(), m_parent->source(), [this](const Node& node) {
        if (node.base() != m_parent->source())
            return;
        for (const Block& child : node.ownBlock()->children)
            reserve(child.name);
    });
}

std::string nameAfterRename(const Node& parent, std::string_view name, std::string_view typed)
{
    const std::string wanted = identifierFor(typed, name);
    return wanted == name ? wanted : NamePicker(parent).pick(wanted);
}

std::string NamePicker::pick(std::string_view wanted)
{
    std::string name = identifierFor(wanted);
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    int& count = m_counts.emplace(stem, 1).first->second;
    while (isTaken(name))
        name = stem + std::to_string(++count);
    m_taken.insert(name);
    return name;
}

bool NamePicker::isTaken(const std::string& name) const
{
    const auto hasChild = [&](const Layer& layer) { return layer.block->findChild(name) != nullptr; };
    return m_taken.contains(name) || (m_parent && std::ranges::any_of(m_parent->layers(), hasChild));
}

} // namespace tidepool::authoring
