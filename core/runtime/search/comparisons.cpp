#include "core/runtime/search/comparisons.h"

#include "core/base/ascii.h"
#include "core/base/parse_number.h"
#include "core/base/utf8.h"
#include "core/lang/name_scope.h"
#include "core/lang/program/program.h"
#include "core/runtime/search/names.h"

#include <algorithm>

namespace tidepool::search {
namespace {

bool isNumber(const Type& type)
{
    return type.kind >= TypeKind::Byte && type.kind <= TypeKind::Double;
}

bool isEquality(Relation relation)
{
    return relation == Relation::Equal || relation == Relation::Unequal;
}

bool isNothing(const Token& token)
{
    return token.kind == Token::Kind::Word && (token.text == "null" || token.text == "none");
}

Relation mirrored(Relation relation)
{
    switch (relation) {
    case Relation::Less: return Relation::Greater;
    case Relation::AtMost: return Relation::AtLeast;
    case Relation::Greater: return Relation::Less;
    case Relation::AtLeast: return Relation::AtMost;
    default: return relation;
    }
}

std::optional<Entity> parseId(std::string_view text)
{
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    const auto slot = parseNumber<std::uint32_t>(text.substr(0, colon));
    const auto generation = parseNumber<std::uint32_t>(text.substr(colon + 1));
    return slot && generation ? std::optional(Entity::of(*slot, *generation)) : std::nullopt;
}

/// Makes the comparisons of one field.
class FieldComparer {
public:
    FieldComparer(const Program& program, const FieldRoute& field, Relation relation, const Token& sign)
        : m_program(program), m_written(field), m_field(field.unwrapped()), m_relation(relation), m_sign(sign)
    {}

    Condition against(const Token& other) const
    {
        if (m_written.type->kind == TypeKind::Optional && isNothing(other) && isEquality(m_relation))
            return {Comparison{m_written.field(0), m_relation, std::int64_t{0}}};
        checkRelation();
        if (std::optional<Condition> condition = againstLiteral(other))
            return std::move(*condition);
        const bool mayBeField = other.kind == Token::Kind::Word &&
                                other.text.find('.') != std::string::npos &&
                                !parseNumber<double>(other.text) && !namesOwnEnum(other.text);
        if (!mayBeField)
            refuse(other);
        const FieldRoute right = requireRoute(m_program, other).unwrapped();
        if (right.type != m_field.type && !(isNumber(*right.type) && isNumber(*m_field.type)))
            throw Mistake(other.offset, "'{}' is of type {}, and '{}' of type {}.", m_field.name,
                          m_field.type->name, right.name, right.type->name);
        return againstField(m_field, right);
    }

private:
    void checkRelation() const
    {
        const Type& type = *m_field.type;
        if (m_relation == Relation::Contains && type.kind != TypeKind::Text)
            throw Mistake(m_sign.offset, "'contains' is for text, and '{}' is of type {}.", m_field.name,
                          type.name);
        if (type.isRecord() && !type.isAssetHandle && !isEquality(m_relation))
            refuseWhole(m_field);
        const bool hasOrder = isNumber(type) || type.kind == TypeKind::Text || type.kind == TypeKind::Enum ||
                              type.kind == TypeKind::Char;
        if (!type.isScalar() && !type.isRecord() && type.kind != TypeKind::Text)
            refuseWhole(m_field);
        if (!hasOrder && !isEquality(m_relation))
            throw Mistake(m_sign.offset, "'{}' is of type {}, which has no order. Use == or !=.",
                          m_field.name, type.name);
    }

    [[noreturn]] void refuseWhole(const FieldRoute& whole) const
    {
        if (whole.type->kind == TypeKind::Grid ||
            (!whole.type->element && whole.type->fields.empty() && whole.type->kind != TypeKind::Set))
            throw Mistake(m_sign.offset, "'{}' has no value to compare.", whole.name);
        throw Mistake(m_sign.offset, "Compare a part of '{}', such as '{}'.", whole.name,
                      (whole.type->isRecord() ? whole.field(0) : whole.count()).name);
    }

    [[noreturn]] void refuse(const Token& other) const
    {
        const Type& type = *m_field.type;
        if (type.kind == TypeKind::Enum || type.isAssetHandle)
            throw Mistake(other.offset, "There is no {} named '{}'.{}", type.name, lastPartOf(other.text),
                          suggestName(memberNames(), lastPartOf(other.text)));
        if (type.isRecord())
            refuseWhole(m_field);
        const char* wanted = type.kind == TypeKind::Bool   ? "true or false"
                             : type.kind == TypeKind::Text ? "text in quotes"
                             : type.kind == TypeKind::Char ? "one character in quotes"
                             : isEntity()                  ? "an id such as 12:1, a name from a scene or null"
                                                           : "a number";
        throw Mistake(other.offset, "'{}' is of type {}, so compare it with {}.", m_field.name, type.name,
                      wanted);
    }

    bool isEntity() const { return m_field.type->isEntity(); }

    bool namesOwnEnum(std::string_view word) const
    {
        return m_field.type->kind == TypeKind::Enum &&
               ascii::equalsIgnoringCase(lastPartOf(namespaceOf(word)), lastPartOf(m_field.type->name));
    }

    std::vector<std::string_view> memberNames() const
    {
        if (m_field.type->isAssetHandle)
            return namesOf(m_field.type->assets,
                           [](const NamedAsset& asset) { return lastPartOf(asset.name); });
        return namesOf(m_field.type->enumerators, &Enumerator::name);
    }

    std::optional<Condition> againstLiteral(const Token& other) const
    {
        const Type& type = *m_field.type;
        if (type.isAssetHandle) {
            const std::optional<std::size_t> asset = findName(memberNames(), lastPartOf(other.text));
            if (!asset && !isNothing(other))
                return std::nullopt;
            const std::int64_t number = asset ? type.assets[*asset].handle.view().as<std::int32_t>() : 0;
            return Condition{Comparison{m_field.field(0), m_relation, number}};
        }
        if (std::optional<Operand> literal =
                other.kind == Token::Kind::Quoted ? quoted(other.text) : bare(other))
            return Condition{Comparison{m_field, m_relation, std::move(*literal)}};
        if (isEntity() && std::ranges::count(m_program.prefabs.blocks, other.text, &PrefabBlock::name) > 0)
            return Condition{RefersTo{m_field, other.text, m_relation == Relation::Equal}};
        return std::nullopt;
    }

    std::optional<Operand> quoted(const std::string& text) const
    {
        if (m_field.type->kind == TypeKind::Text)
            return text;
        const std::optional<DecodedCodePoint> first = decodeCodePoint(text);
        if (m_field.type->kind == TypeKind::Char && first && first->bytes == text.size())
            return std::int64_t{first->value};
        return std::nullopt;
    }

    std::optional<Operand> bare(const Token& word) const
    {
        const std::string& text = word.text;
        const TypeKind kind = m_field.type->kind;
        if ((isEntity() || kind == TypeKind::Player) && isNothing(word))
            return std::int64_t{0};
        if (const std::optional<Entity> id = parseId(text); id && isEntity())
            return static_cast<std::int64_t>(id->bits);
        if (const auto slot = parseNumber<std::uint32_t>(text); slot && kind == TypeKind::Player)
            return std::int64_t{*slot} + 1;
        if (kind == TypeKind::Bool && (text == "true" || text == "false"))
            return std::int64_t{text == "true"};
        if (kind == TypeKind::Enum && (namespaceOf(text).empty() || namesOwnEnum(text))) {
            if (const std::optional<std::size_t> member = findName(memberNames(), lastPartOf(text)))
                return std::int64_t{m_field.type->enumerators[*member].value};
        }
        if (!isNumber(*m_field.type) && kind != TypeKind::Enum)
            return std::nullopt;
        // Read as the field's own type, or no float would ever equal 0.1.
        if (const auto single = parseNumber<float>(text); single && kind == TypeKind::Float)
            return double{*single};
        if (const auto whole = parseNumber<std::int64_t>(text))
            return *whole;
        return parseNumber<double>(text);
    }

    /// Records are equal when all their parts are.
    Condition againstField(const FieldRoute& left, const FieldRoute& right) const
    {
        if (left.type->isScalar() || left.type->kind == TypeKind::Text)
            return {Comparison{left, m_relation, right}};
        if (!left.type->isRecord() || left.type->fields.empty())
            refuseWhole(left);
        Group parts{m_relation == Relation::Equal ? Group::Kind::All : Group::Kind::Any};
        for (std::size_t field = 0; field < left.type->fields.size(); ++field)
            parts.parts.push_back(againstField(left.field(field), right.field(field)));
        return {std::move(parts)};
    }

    const Program& m_program;
    FieldRoute m_written;
    FieldRoute m_field;
    Relation m_relation;
    const Token& m_sign;
};

} // namespace

std::optional<Relation> relationOf(const Token& token)
{
    constexpr std::pair<std::string_view, Relation> signs[] = {
        {"==", Relation::Equal},         {"!=", Relation::Unequal}, {"<", Relation::Less},
        {"<=", Relation::AtMost},        {">", Relation::Greater},  {">=", Relation::AtLeast},
        {"contains", Relation::Contains}};
    for (const auto& [sign, relation] : signs) {
        if (token.is(sign))
            return relation;
    }
    return std::nullopt;
}

Condition readComparison(const Program& program, const Token& left, const Token& sign, const Token& right)
{
    const Relation relation = *relationOf(sign);
    const auto routeOf = [&](const Token& side) {
        return side.kind == Token::Kind::Word ? findRoute(program, side) : std::nullopt;
    };
    if (const std::optional<FieldRoute> field = routeOf(left))
        return FieldComparer(program, *field, relation, sign).against(right);
    if (const std::optional<FieldRoute> field = routeOf(right);
        field && !field->steps.empty() && relation != Relation::Contains)
        return FieldComparer(program, *field, mirrored(relation), sign).against(left);

    for (const Token* side : {&left, &right}) {
        if (side->kind == Token::Kind::Word && !parseNumber<double>(side->text))
            requireRoute(program, *side);
    }
    throw Mistake(left.offset, "A comparison starts with a field, as in Health.value < 20.");
}

} // namespace tidepool::search
