#include "editor/inspector/fields/shown.h"

#include "core/authoring/expression_parts.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/values/list.h"
#include "editor/widgets/wording.h"

#include <QRegularExpression>

#include <utility>

namespace tidepool {

void Shown::add(ValueView value, std::string_view written)
{
    if (isEmpty())
        m_written = written;
    else if (m_written != written)
        m_written.clear();
    if (isEmpty() || !areIdentical(value, this->value()))
        m_values.emplace_back(value);
    m_writtenParts.reset();
}

Shown Shown::part(std::size_t index) const
{
    if (!m_writtenParts)
        m_writtenParts = authoring::partsOf(m_written, *value().type);
    const std::string written = index < m_writtenParts->size() ? (*m_writtenParts)[index] : std::string();
    Shown parts;
    for (const Value& whole : m_values) {
        if (const std::optional<ValueView> part = partOf(whole.view(), index))
            parts.add(*part, written);
    }
    return parts;
}

std::optional<ValueView> partOf(ValueView whole, std::size_t index)
{
    if (whole.type->isRecord())
        return whole.field(index);
    const ListReader list(whole);
    return std::cmp_less(index, list.count()) ? std::optional(list[static_cast<int>(index)]) : std::nullopt;
}

bool isFormula(std::string_view written, const Type& type)
{
    if (written.empty() || written == "default" || type.isAssetHandle)
        return false;
    const auto matches = [written](const QRegularExpression& form) {
        return form.match(toQString(written)).hasMatch();
    };
    static const QRegularExpression number(R"(^-?[\d.]+([eE][-+]?\d+)?[dfL]?$)");
    static const QRegularExpression plainCall(R"(^\w+\([-+\d.e,\s]*\)$)");
    static const QRegularExpression literal(
        "^(true|false|'.+'|\"([^\"\\\\]|\\\\.)*\"|\\[\\s*\\]|quaternion\\.identity)$");
    switch (type.kind) {
    case TypeKind::Byte:
    case TypeKind::Int:
    case TypeKind::Long:
    case TypeKind::Float:
    case TypeKind::Double: return !matches(number);
    case TypeKind::Entity:
    case TypeKind::LocalEntity:
    case TypeKind::Optional: return false;
    case TypeKind::Enum: return written.find_first_of(".(") == std::string_view::npos;
    case TypeKind::Set: return !written.starts_with('[');
    case TypeKind::Struct: return !written.ends_with('}');
    default:
        return !matches(literal) && !matches(plainCall) && authoring::partsOf(written, type).empty() &&
               authoring::argumentsOf(written, "quaternion.Euler").size() != 3;
    }
}

} // namespace tidepool
