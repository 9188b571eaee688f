#include "core/authoring/code/remapping.h"

#include "core/authoring/code/code_file.h"
#include "core/authoring/refusal.h"
#include "core/lang/edit_distance.h"

#include <algorithm>
#include <tuple>

namespace tidepool::authoring {
namespace {

/// One place where a stray is written.
struct StrayUse {
    Stray stray;
    Span span;
    /// The components of the same entity, by qualified name, or the fields of the same literal.
    std::vector<std::string> neighbours;
    /// The fields that a stray component is given.
    std::vector<std::string> fields;
};

/// Follows the types through a value's text, to the members and fields that they lack.
class ValueSearch {
public:
    /// Spans count from `origin`.
    ValueSearch(const Vocabulary& vocabulary, const NameScope& scope, std::size_t origin,
                std::vector<StrayUse>& found)
        : m_vocabulary(vocabulary), m_scope(scope), m_origin(origin), m_found(found)
    {}

    void search(std::string_view expression, const Type* type)
    {
        if (const syntax::ExprPtr written = parseExpression(expression))
            search(*written, type);
    }

private:
    /// `expected` may be null.
    void search(const syntax::Expr& value, const Type* expected)
    {
        if (expected && expected->kind == TypeKind::Optional)
            expected = expected->element;
        if (const auto* member = std::get_if<syntax::ImplicitMemberExpr>(&value.node)) {
            checkMember(expected, member->member);
        } else if (const auto* access = std::get_if<syntax::MemberExpr>(&value.node)) {
            const std::optional<syntax::QualifiedName> owner = asQualifiedName(*access->base);
            checkMember(owner ? m_vocabulary.findType(m_scope, owner->text()) : nullptr, access->member);
        } else if (const auto* record = std::get_if<syntax::RecordExpr>(&value.node)) {
            searchRecord(*record);
        } else if (const auto* list = std::get_if<syntax::CollectionExpr>(&value.node)) {
            for (const syntax::ExprPtr& item : list->items)
                search(*item, !expected                         ? nullptr
                              : expected->kind == TypeKind::Set ? expected->key
                                                                : expected->element);
        } else if (const auto* choice = std::get_if<syntax::ConditionalExpr>(&value.node)) {
            search(*choice->whenTrue, expected);
            search(*choice->whenFalse, expected);
        } else if (const auto* call = std::get_if<syntax::CallExpr>(&value.node)) {
            for (const syntax::Argument& argument : call->arguments) {
                if (argument.value)
                    search(*argument.value, nullptr);
            }
        }
    }

    void searchRecord(const syntax::RecordExpr& record)
    {
        const Type* type = m_vocabulary.findType(m_scope, record.type->name.text());
        for (const syntax::Initializer& field : record.initializers) {
            const std::optional<std::size_t> index = type ? type->findField(field.name.text) : std::nullopt;
            if (type && !index) {
                StrayUse& use = add(Stray::Kind::Field, *type, field.name);
                for (const syntax::Initializer& other : record.initializers)
                    use.neighbours.push_back(other.name.text);
            }
            search(*field.value, index ? type->fields[*index].type : nullptr);
        }
    }

    void checkMember(const Type* type, const syntax::Name& name)
    {
        if (type && type->kind == TypeKind::Enum &&
            std::ranges::count(type->enumerators, name.text, &Enumerator::name) == 0)
            add(Stray::Kind::EnumMember, *type, name);
    }

    StrayUse& add(Stray::Kind kind, const Type& owner, const syntax::Name& name)
    {
        return m_found.emplace_back(StrayUse{{kind, name.text, owner.name},
                                             {m_origin + name.range.begin, m_origin + name.range.end}});
    }

    const Vocabulary& m_vocabulary;
    const NameScope& m_scope;
    std::size_t m_origin;
    std::vector<StrayUse>& m_found;
};

/// Finds the uses of one stray in one prefab.
class PrefabSearch {
public:
    PrefabSearch(const Vocabulary& vocabulary, PrefabSource source, const Stray& stray)
        : m_vocabulary(vocabulary), m_source(source), m_stray(stray)
    {}

    std::vector<StrayUse> run() &&
    {
        search(m_source.prefab->root);
        std::erase_if(m_found, [this](const StrayUse& use) { return use.stray != m_stray; });
        return std::move(m_found);
    }

private:
    bool mentionsStray(Span span) const
    {
        return span.in(m_source.document->text).find(lastPartOf(m_stray.name)) != std::string_view::npos;
    }

    const Type* typeOf(const Entry& entry) const
    {
        const std::optional<ComponentId> id = m_vocabulary.findComponent(m_source.prefab->scope, entry.name);
        return id ? m_vocabulary.program()[*id].type : nullptr;
    }

    void search(const Block& block)
    {
        for (const Entry& entry : block.entries) {
            if (mentionsStray(entry.span))
                search(block, entry);
        }
        for (const Block& child : block.children)
            search(child);
    }

    void search(const Block& block, const Entry& entry)
    {
        std::vector<std::string> fields;
        for (const FieldText& field : entry.fields)
            fields.push_back(field.name);
        const Type* type = typeOf(entry);
        if (!type) {
            StrayUse& use = m_found.emplace_back(
                StrayUse{{Stray::Kind::Component, entry.name}, entry.nameSpan, {}, fields});
            for (const Entry& other : block.entries) {
                if (const Type* neighbour = typeOf(other))
                    use.neighbours.push_back(neighbour->name);
            }
        }
        for (const FieldText& field : entry.fields) {
            const std::optional<std::size_t> index = type ? type->findField(field.name) : std::nullopt;
            if (type && !index)
                m_found.push_back({{Stray::Kind::Field, field.name, type->name},
                                   {field.span.begin, field.span.begin + field.name.size()},
                                   fields});
            if (mentionsStray(field.value)) {
                ValueSearch(m_vocabulary, m_source.prefab->scope, field.value.begin, m_found)
                    .search(field.value.in(m_source.document->text),
                            index ? type->fields[*index].type : nullptr);
            }
        }
    }

    const Vocabulary& m_vocabulary;
    PrefabSource m_source;
    const Stray& m_stray;
    std::vector<StrayUse> m_found;
};

std::vector<std::pair<PrefabSource, StrayUse>> usesOf(const SceneReader& reader, const Stray& stray)
{
    std::vector<std::pair<PrefabSource, StrayUse>> uses;
    for (const PrefabSource source : reader.draft().prefabs()) {
        for (StrayUse& use : PrefabSearch(reader.vocabulary(), source, stray).run())
            uses.emplace_back(source, std::move(use));
    }
    return uses;
}

/// Each, with how many of the fields that scenes give the stray it would lack.
std::vector<std::pair<std::size_t, std::string>> candidatesFor(const SceneReader& reader, const Stray& stray)
{
    std::vector<std::pair<std::size_t, std::string>> candidates;
    if (stray.kind == Stray::Kind::Component) {
        std::set<std::string> fields;
        for (const auto& [source, use] : usesOf(reader, stray))
            fields.insert(use.fields.begin(), use.fields.end());
        for (const Program::Component& component : reader.program().components) {
            const Type& type = *component.type;
            if (!component.isScene && reader.vocabulary().findType({}, type.name) == &type)
                candidates.emplace_back(
                    std::ranges::count_if(fields,
                                          [&](const std::string& field) { return !type.findField(field); }),
                    type.name);
        }
    } else if (const Type* owner = reader.vocabulary().findType({}, stray.owner)) {
        for (const Field& field : owner->fields) {
            if (!field.attributes.local)
                candidates.emplace_back(0, field.name);
        }
        for (const Enumerator& member : owner->enumerators)
            candidates.emplace_back(0, member.name);
    }
    return candidates;
}

} // namespace

std::optional<Stray> findStray(const SceneReader& reader, const Node& node, std::string_view expression,
                               const Type& type)
{
    std::vector<StrayUse> found;
    ValueSearch(reader.vocabulary(), node.source().prefab->scope, 0, found).search(expression, &type);
    return found.empty() ? std::nullopt : std::optional(found.front().stray);
}

std::size_t countUses(const SceneReader& reader, const Stray& stray)
{
    return usesOf(reader, stray).size();
}

std::vector<std::string> remapChoices(const SceneReader& reader, const Stray& stray)
{
    std::set<std::string> alongside;
    for (const auto& [source, use] : usesOf(reader, stray))
        alongside.insert(use.neighbours.begin(), use.neighbours.end());
    std::vector<std::pair<std::size_t, std::string>> candidates = candidatesFor(reader, stray);
    std::ranges::stable_sort(candidates, {}, [&](const auto& candidate) {
        const auto& [lacking, name] = candidate;
        return std::tuple(alongside.contains(name), lacking,
                          editDistance(lastPartOf(name), lastPartOf(stray.name)));
    });
    std::vector<std::string> choices;
    for (auto& [lacking, name] : candidates)
        choices.push_back(std::move(name));
    return choices;
}

void remap(SceneWriter& writer, const Stray& stray, const std::string& choice)
{
    writer.flush();
    const SceneReader& reader = writer.reader();
    if (std::ranges::count(remapChoices(reader, stray), choice) == 0)
        throw Refusal("The code has no {} for {} to become.", choice, stray.name);

    std::map<std::filesystem::path, Splices> splices;
    for (const auto& [source, use] : usesOf(reader, stray)) {
        const Document& document = *source.document;
        requireParsed(document);
        if (std::ranges::count(use.neighbours, choice) > 0) {
            throw Refusal("Line {} of {} has both {} and {}. Remove one of them first.",
                          1 + std::ranges::count(Span{0, use.span.begin}.in(document.text), '\n'),
                          document.path.filename().string(), stray.name, choice);
        }
        const bool isComponent = stray.kind == Stray::Kind::Component;
        splices[document.path].replace(
            document.text, use.span,
            isComponent
                ? reader.vocabulary().spell(source.prefab->scope, *reader.vocabulary().findType({}, choice))
                : choice);
    }
    for (auto& [path, ofFile] : splices)
        writer.transaction().splice(path, std::move(ofFile));
}

} // namespace tidepool::authoring
