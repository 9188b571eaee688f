#include "core/lang/check/names/collect.h"

#include "core/base/overloaded.h"
#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/declarations/modifiers.h"
#include "core/lang/check/names/collect_types.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/name_problems.h"

namespace tidepool::checker {
namespace {

/// Enters the declarations of one namespace of one file.
class Collector {
public:
    Collector(Context& context, const syntax::File& file, Namespace& space)
        : m_context(context), m_site{&space, &file}, m_space(space)
    {}

    Collector enter(const syntax::QualifiedName& name, bool isHidden = false) const
    {
        if (&m_space == &m_context.symbols.game)
            checkNotBuiltIn(name.parts.front());
        Namespace* space = &m_space;
        for (const syntax::Name& part : name.parts) {
            checkDeclaredName(m_context, part);
            Entry& entry = space->entries[part.text];
            if (!entry.space)
                entry.space =
                    &m_context.symbols.namespaces.emplace_back(Namespace{space->qualify(part.text), space});
            entry.isVisibleToGames |= !isHidden;
            space = entry.space;
        }
        return {m_context, *m_site.file, *space};
    }

    void addAll(const std::vector<syntax::Decl>& declarations)
    {
        for (const syntax::Decl& declaration : declarations) {
            checkAttributes(m_context, m_site, declaration);
            checkModifiers(m_context, m_site, declaration);
            if (declaration.modifiers.isOverride && isReplaceable(declaration))
                m_context.symbols.overrides.push_back({m_site, &declaration});
            else
                add(declaration);
        }
    }

private:
    void add(const syntax::Decl& decl)
    {
        std::visit(
            Overloaded{
                [](const syntax::ErrorDecl&) {},
                [&](const syntax::RecordDecl& node) { addRecord(decl, node); },
                [&](const syntax::EnumDecl& node) { addType(decl, node.name); },
                [&](const syntax::AliasDecl& node) { addType(decl, node.name); },
                [&](const syntax::ConstantDecl& node) { addConstant(decl, node); },
                [&](const syntax::SettingsDecl& node) {
                    m_context.symbols.settings.push_back({m_site, &node});
                },
                [&](const syntax::FunctionDecl& node) { addFunction(decl, node); },
                [&](const syntax::RoutineDecl& node) { addRoutine(decl, node); },
                [&](const syntax::NamespaceDecl& node) {
                    enter(node.name, hasAttribute(decl.attributes, "Hidden")).addAll(node.declarations);
                },
                [&](const syntax::PrefabDecl& node) { addPrefab(decl, node.root); },
            },
            decl.node);
    }

    void checkNotBuiltIn(const syntax::Name& name) const
    {
        const Entry* entry = m_context.symbols.prelude.find(name.text);
        if (entry && entry->isVisibleToGames && !entry->isExtension &&
            (entry->space || (entry->type && entry->type->role == TypeRole::Builtin)))
            m_context.report(problem::builtInName, name.range, name.text, "a namespace");
    }

    Entry& entryFor(const syntax::Decl& decl, const syntax::Name& name)
    {
        checkDeclaredName(m_context, name);
        Entry& entry = m_space.entries[name.text];
        entry.isVisibleToGames |= !m_site.isPrelude() || !hasAttribute(decl.attributes, "Hidden");
        entry.isExtension |= hasAttribute(decl.attributes, "Extension");
        return entry;
    }

    void refuse(const syntax::Decl& decl, const syntax::Name& name, std::string_view feature)
    {
        m_context.reportUnsupported(name.range, feature);
        entryFor(decl, name).isRefused = true;
    }

    /// Reports if `earlier` is somewhere.
    bool clashes(const syntax::Name& name, std::optional<SourceRange> earlier)
    {
        if (earlier)
            reportDuplicate(m_context, name, *earlier);
        return earlier.has_value();
    }

    std::optional<SourceRange> placeOfData(const Entry& entry) const
    {
        if (entry.constant)
            return entry.constant->declaration->name.range;
        if (entry.prefab)
            return entry.prefab->root->name.range;
        if (entry.type && entry.type->declaration)
            return nameOf(*entry.type).range;
        return std::nullopt;
    }

    static std::optional<SourceRange> placeOfFunction(const Entry& entry)
    {
        if (entry.functions.empty())
            return std::nullopt;
        return entry.functions.front()->declaration->name.range;
    }

    void addRecord(const syntax::Decl& decl, const syntax::RecordDecl& record)
    {
        if (record.generics.parameters.empty())
            addType(decl, record.name);
        else
            refuse(decl, record.name, "a generic type");
    }

    void addType(const syntax::Decl& decl, const syntax::Name& name)
    {
        const Entry* builtIn = m_context.symbols.prelude.find(name.text);
        if (builtIn && builtIn->type && builtIn->type->role == TypeRole::Builtin &&
            builtIn->type->type->size > 0) {
            m_context.report(problem::builtInName, name.range, name.text, "a type");
            return;
        }
        Entry& entry = entryFor(decl, name);
        if (!clashes(name, placeOfData(entry)) && !clashes(name, placeOfFunction(entry)))
            entry.type = &declareType(m_context, m_site, decl, m_space.qualify(name.text));
    }

    void addConstant(const syntax::Decl& decl, const syntax::ConstantDecl& constant)
    {
        Entry& entry = entryFor(decl, constant.name);
        if (!clashes(constant.name, placeOfData(entry)) && !clashes(constant.name, placeOfFunction(entry)))
            entry.constant = &m_context.symbols.constants.emplace_back(
                ConstantSymbol{m_site, &constant, &decl.attributes});
    }

    void addPrefab(const syntax::Decl& decl, const syntax::PrefabEntity& root)
    {
        Entry& entry = entryFor(decl, root.name);
        std::deque<PrefabSymbol>& prefabs = m_context.symbols.prefabs;
        if (!clashes(root.name, placeOfData(entry)))
            entry.prefab =
                &prefabs.emplace_back(PrefabSymbol{m_site, &root, static_cast<PrefabId>(prefabs.size())});
    }

    void addFunction(const syntax::Decl& decl, const syntax::FunctionDecl& function)
    {
        const syntax::Name& name = function.name;
        FunctionSymbol& symbol =
            declareFunction(m_context, m_site, decl, function, m_space.qualify(name.text));
        if (m_site.isPrelude() && !function.parameters.empty() &&
            function.parameters.front().name.text == "self") {
            symbol.hasReceiver = true;
            m_context.symbols.selfMethods[name.text].push_back(&symbol);
            return;
        }
        Entry& entry = entryFor(decl, name);
        if (!clashes(name, placeOfData(entry)) && !entry.routines.empty())
            clashes(name, entry.routines.front()->name->range);
        entry.functions.push_back(&symbol);
    }

    void addRoutine(const syntax::Decl& decl, const syntax::RoutineDecl& routine)
    {
        using Written = syntax::RoutineDecl::Kind;
        using Kind = code::Routine::Kind;
        Kind kind = Kind::System;
        switch (routine.kind) {
        case Written::System: break;
        case Written::View: kind = Kind::View; break;
        case Written::EventHandler: kind = Kind::EventHandler; break;
        case Written::CommandHandler: kind = Kind::CommandHandler; break;
        case Written::Vertex: return refuse(decl, routine.name, "a 'vert' shader");
        case Written::Fragment: return refuse(decl, routine.name, "a 'frag' shader");
        case Written::Audio: return refuse(decl, routine.name, "an 'audio' effect");
        }
        Entry& entry = entryFor(decl, routine.name);
        if (kind == Kind::System)
            clashes(routine.name, placeOfFunction(entry));
        const bool hasCheckableBody = routine.body.has_value();
        entry.routines.push_back(&m_context.symbols.routines.emplace_back(
            RoutineSymbol{kind, m_site, &routine.name, &routine.parameters,
                          hasCheckableBody ? &*routine.body : nullptr, &decl}));
    }

    Context& m_context;
    Site m_site;
    Namespace& m_space;
};

void resolveImports(Context& context, const syntax::File& file)
{
    const bool isPrelude = file.origin == SourceOrigin::Prelude;
    const Site root{isPrelude ? &context.symbols.prelude : &context.symbols.game, &file};
    std::vector<const Namespace*> imported;
    for (const syntax::QualifiedName& name : file.imports) {
        if (const Entry* entry = resolveName(context, root, name.parts, Wanted::Namespace))
            imported.push_back(entry->space);
    }
    context.symbols.imports[&file] = std::move(imported);
}

} // namespace

void collectDeclarations(Context& context, const syntax::Trees& files)
{
    declareBuiltInTypes(context);
    for (const auto& file : files) {
        const bool isPrelude = file->origin == SourceOrigin::Prelude;
        Collector root(context, *file, isPrelude ? context.symbols.prelude : context.symbols.game);
        (file->fileNamespace ? root.enter(*file->fileNamespace) : root).addAll(file->declarations);
    }
    for (const auto& file : files)
        resolveImports(context, *file);
}

void checkDeclaredName(Context& context, const syntax::Name& name)
{
    if (name.text.starts_with("tide_"))
        context.report(problem::reservedPrefix, name.range, name.text);
}

} // namespace tidepool::checker
