#include "core/lang/vocabulary.h"

#include "core/lang/assets/assets.h"
#include "core/lang/check/declarations/all_declarations.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/prefabs/entity_references.h"
#include "core/lang/parse_game.h"

namespace tidepool {
namespace {

std::vector<syntax::Name> partsOf(std::string_view qualifiedName)
{
    std::vector<syntax::Name> parts;
    for (; !qualifiedName.empty(); qualifiedName = namespaceOf(qualifiedName))
        parts.insert(parts.begin(), {std::string(lastPartOf(qualifiedName))});
    return parts;
}

const checker::Entry* findDeclared(const checker::Namespace& root, std::string_view qualifiedName)
{
    const checker::Entry* entry = nullptr;
    const checker::Namespace* space = &root;
    for (const syntax::Name& part : partsOf(qualifiedName)) {
        entry = space ? space->find(part.text) : nullptr;
        if (!entry || !entry->isVisibleToGames)
            return nullptr;
        space = entry->space;
    }
    return entry;
}

} // namespace

struct Vocabulary::Parts {
    /// Stands for a file whose names are read at one scope.
    struct Place {
        NameScope scope;
        syntax::File file;
        const checker::Namespace* space = nullptr;
    };

    const checker::Namespace* findSpace(std::string_view name) const
    {
        const checker::Entry* entry = findDeclared(context.symbols.game, name);
        return entry ? entry->space : nullptr;
    }

    checker::Site siteOf(const NameScope& scope)
    {
        const auto known = std::ranges::find(places, scope, &Place::scope);
        const Place& place = known != places.end() ? *known : addPlace(scope);
        return {place.space, &place.file};
    }

    const Place& addPlace(const NameScope& scope)
    {
        Place& place = places.emplace_back(Place{scope});
        for (std::string_view name = scope.space; !place.space; name = namespaceOf(name))
            place.space = name.empty() ? &context.symbols.game : findSpace(name);
        for (const std::string& name : scope.imports) {
            if (const checker::Namespace* imported = findSpace(name))
                context.symbols.imports[&place.file].push_back(imported);
        }
        return place;
    }

    const checker::TypeSymbol* findType(const NameScope& scope, std::string_view written)
    {
        diagnostics = {};
        const std::vector<const checker::Entry*> meanings =
            checker::findEntries(context, siteOf(scope), partsOf(written), checker::Wanted::Type);
        if (meanings.empty() || diagnostics.hasErrors() || !meanings.front()->type ||
            !meanings.front()->type->type)
            return nullptr;
        // Through the type, since the name may be an alias.
        return context.symbols.of(*meanings.front()->type->type);
    }

    std::shared_ptr<Sources> sources;
    /// Holds the expression that is being evaluated.
    FileId scratch = FileId::None;
    syntax::Trees files;
    Program program;
    Diagnostics diagnostics;
    Diagnostics forgiven;
    checker::Context context{program, diagnostics, {}};
    std::deque<Place> places;
};

Vocabulary::Vocabulary() : m_parts(std::make_unique<Parts>()) {}

Vocabulary::~Vocabulary() = default;

std::shared_ptr<Vocabulary> Vocabulary::read(Sources gameFiles, const CompileOptions& options)
{
    std::shared_ptr<Vocabulary> vocabulary(new Vocabulary);
    Parts& parts = *vocabulary->m_parts;
    parts.sources = std::make_shared<Sources>(std::move(gameFiles));
    parts.program.sources = parts.sources;
    parts.program.assets = std::make_shared<Assets>();
    if (options.forgivesScenes)
        parts.context.options.sceneDiagnostics = &parts.forgiven;
    parts.files = parseGame(*parts.sources, options.symbols, parts.diagnostics);
    if (!parts.diagnostics.hasErrors())
        checker::checkDeclarations(parts.context, parts.files);
    parts.scratch = parts.sources->add({}, {});
    return parts.diagnostics.hasErrors() ? nullptr : vocabulary;
}

const Program& Vocabulary::program() const
{
    return m_parts->program;
}

const Type* Vocabulary::findType(const NameScope& scope, std::string_view written) const
{
    const checker::TypeSymbol* symbol = m_parts->findType(scope, written);
    return symbol ? symbol->type : nullptr;
}

std::optional<ComponentId> Vocabulary::findComponent(const NameScope& scope, std::string_view written) const
{
    const checker::TypeSymbol* symbol = m_parts->findType(scope, written);
    return symbol && symbol->isComponent() ? std::optional(ComponentId{symbol->id}) : std::nullopt;
}

std::string Vocabulary::spell(const NameScope& scope, const Type& type) const
{
    const std::string_view name = type.name;
    for (std::size_t dot = name.rfind('.'); dot != std::string_view::npos; dot = name.rfind('.', dot - 1)) {
        if (findType(scope, name.substr(dot + 1)) == &type)
            return std::string(name.substr(dot + 1));
    }
    return type.name;
}

bool Vocabulary::hasNamespace(std::string_view qualifiedName) const
{
    return m_parts->findSpace(qualifiedName) != nullptr;
}

bool Vocabulary::declares(std::string_view qualifiedName) const
{
    const checker::Symbols& symbols = m_parts->context.symbols;
    return findDeclared(symbols.game, qualifiedName) || findDeclared(symbols.prelude, qualifiedName);
}

Vocabulary::Evaluation Vocabulary::evaluate(const NameScope& scope, std::string_view expression,
                                            const Type& type, const EntityNames& entities) const
{
    Parts& parts = *m_parts;
    parts.diagnostics = {};
    parts.sources->rewrite(parts.scratch, std::string(expression));
    const syntax::ExprPtr written =
        syntax::parseLoneExpression(*parts.sources, parts.scratch, parts.diagnostics);

    Value value;
    if (written) {
        checker::Body body(parts.context, parts.siteOf(scope));
        body.checkEntityName = [&](const syntax::Expr& name, const Type* expected) -> code::ExprPtr {
            const Type* handle = checker::expectedHandle(expected);
            const std::optional<syntax::QualifiedName> path = syntax::asQualifiedName(name);
            if (!entities || !handle || (!path && !std::holds_alternative<syntax::ThisExpr>(name.node)))
                return nullptr;
            const std::optional<Entity> entity = entities(path ? path->text() : "this");
            return entity ? checker::makeConstant(Value::of(*handle, *entity), name.range) : nullptr;
        };
        value = checker::evaluateAs(body, *written, type, "a prefab's value");
    }
    for (Diagnostic& diagnostic : parts.diagnostics.sorted()) {
        if (diagnostic.severity == Severity::Error)
            return {.error = std::move(diagnostic.message)};
    }
    return {std::move(value)};
}

} // namespace tidepool
