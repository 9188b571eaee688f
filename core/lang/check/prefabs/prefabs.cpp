#include "core/lang/check/prefabs/prefabs.h"

#include "core/lang/check/names/lookup.h"
#include "core/lang/check/prefabs/entity_references.h"
#include "core/lang/check/prefabs/nesting_order.h"
#include "core/lang/check/prefabs/prefab_edges.h"
#include "core/lang/check/prefabs/prefab_entries.h"
#include "core/lang/check/prefabs/required_references.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/ecs_problems.h"
#include "core/lang/check/problems/prefab_problems.h"

#include <algorithm>
#include <utility>

namespace tidepool::checker {
namespace {

/// What the prefabs of one game share while they are checked.
struct PrefabWork {
    explicit PrefabWork(Context& context)
        : order(findNestingOrder(context)), required(context), edges(context.symbols.prefabs.size())
    {}

    std::uint32_t numberOf(std::vector<ComponentId> components)
    {
        std::ranges::sort(components);
        const auto [known, isNew] =
            setNumbers.try_emplace(components, static_cast<std::uint32_t>(setNumbers.size()));
        if (isNew)
            prefabs.componentSets.push_back(std::move(components));
        return known->second;
    }

    NestingOrder order;
    RequiredReferences required;
    PrefabEdges edges;
    Prefabs prefabs;
    PrefabIndex index{prefabs};
    std::map<std::vector<ComponentId>, std::uint32_t> setNumbers;
};

/// Checks one prefab: first its entities and their components, and then the values and edges, which may
/// name entities that come later.
class PrefabReader {
public:
    PrefabReader(Context& context, PrefabWork& work, PrefabSymbol& symbol)
        : m_context(context),
          m_work(work),
          m_symbol(symbol),
          m_prefab(work.prefabs.all[static_cast<std::size_t>(symbol.id)]),
          m_body(context, symbol.site)
    {}

    void read()
    {
        m_prefab.name = m_symbol.site.space->qualify(m_symbol.root->name.text);
        addEntity(*m_symbol.root, std::nullopt, 1);
        m_prefab.isLocalOnly = m_symbol.localComponent.has_value();

        AuthoredPlace place{m_symbol, m_work.index, m_prefab.blocks.front()};
        m_body.checkEntityName = [&](const syntax::Expr& written, const Type* expected) {
            return checkEntityReference(m_body, place, written, expected);
        };
        for (const UnreadEntry& entry : m_unread) {
            place.entity = blockAt(entry.block).entity;
            readValues(entry);
        }
        for (const auto& [block, written] : m_linking) {
            place.entity = blockAt(block).entity;
            readEdges(*written, blockAt(block));
        }
        m_body.checkEntityName = {};
    }

private:
    struct UnreadEntry {
        PrefabBlockId block;
        std::size_t entry;
        const syntax::PrefabComponent* written;
    };

    PrefabBlock& blockAt(PrefabBlockId id) { return m_work.prefabs.blocks[static_cast<std::size_t>(id)]; }

    PrefabBlockId addBlock(const syntax::PrefabEntity& written, std::uint32_t entity, std::uint32_t parent)
    {
        m_prefab.blocks.push_back(static_cast<PrefabBlockId>(m_work.prefabs.blocks.size()));
        m_work.prefabs.blocks.push_back({.name = written.name.text,
                                         .declaredAt = written.name.range,
                                         .range = written.range,
                                         .entity = entity,
                                         .parent = parent});
        if (std::ranges::any_of(written.components, [](const auto& line) { return line.target.has_value(); }))
            m_linking.emplace_back(m_prefab.blocks.back(), &written);
        return m_prefab.blocks.back();
    }

    void addEntity(const syntax::PrefabEntity& written, std::optional<PrefabBlockId> parent,
                   std::uint32_t level)
    {
        const std::uint32_t entity = m_prefab.entityCount;
        const PrefabSymbol* base = takeBase(written);
        const Prefab* nested = base ? &m_work.prefabs[base->id] : nullptr;
        if (!grow(nested ? nested->entityCount : 1, nested ? level + nested->levelCount - 1 : level,
                  written.name.range))
            return;
        const PrefabBlockId id = addBlock(written, entity, parent ? blockAt(*parent).entity : entity);
        if (parent)
            m_work.index.add(*parent, written.name.text, id);
        std::vector<ComponentId> components;
        if (base) {
            blockAt(id).base = base->id;
            components = m_work.prefabs.componentSets[m_work.prefabs.rootOf(base->id).componentSet];
            m_work.required.inherit(m_symbol.id, blockAt(id));
            m_work.edges.nest(m_symbol.id, blockAt(id), nested->entityCount);
        }
        for (const syntax::PrefabComponent& component : written.components) {
            const PrefabBlock::Entry* entry = addEntry(id, component);
            if (entry && std::ranges::count(components, entry->component) == 0) {
                components.push_back(entry->component);
                m_work.required.add(m_symbol.id, entity, *entry);
            }
        }
        blockAt(id).componentSet = m_work.numberOf(std::move(components));

        for (const syntax::PrefabEntity* child : distinctChildren(written)) {
            const auto inherited = m_work.index.findInheritedChild({id}, child->name.text);
            if (base && inherited)
                addOverride(*child, *inherited, entity, *base);
            else
                addEntity(*child, id, level + 1);
        }
    }

    /// Null unless the block has a base. What limits that one limits this prefab too.
    const PrefabSymbol* takeBase(const syntax::PrefabEntity& written)
    {
        const auto found = m_work.order.bases.find(&written);
        if (found == m_work.order.bases.end()) {
            m_symbol.isBroken |= written.base.has_value();
            return nullptr;
        }
        const PrefabSymbol& base = *found->second;
        m_symbol.isBroken |= base.isBroken;
        if (!m_symbol.localComponent)
            m_symbol.localComponent = base.localComponent;
        if (!m_symbol.matchReference)
            m_symbol.matchReference = base.matchReference;
        return &base;
    }

    bool grow(std::uint32_t entities, std::uint32_t level, SourceRange range)
    {
        const bool isTooLarge = m_prefab.entityCount + entities > Prefab::mostEntities;
        if (!isTooLarge && level <= Prefab::mostLevels) {
            m_prefab.entityCount += entities;
            m_prefab.levelCount = std::max(m_prefab.levelCount, level);
            return true;
        }
        if (!std::exchange(m_symbol.isBroken, true))
            m_context.report(isTooLarge ? problem::prefabTooLarge : problem::prefabTooDeep, range,
                             m_prefab.name, isTooLarge ? Prefab::mostEntities : Prefab::mostLevels);
        return false;
    }

    /// A block for an entity that an instance of `base` already has.
    void addOverride(const syntax::PrefabEntity& written, PrefabIndex::Node target, std::uint32_t parent,
                     const PrefabSymbol& base)
    {
        const auto refuse = [&](SourceRange range, const std::string& gain) -> Diagnostic& {
            return m_context.report(problem::inheritedGains, range, written.name.text, base.root->name.text,
                                    gain);
        };
        const std::uint32_t entity = m_work.index.entityOf(target);
        const std::uint32_t set = blockAt(target.block).componentSet;
        const PrefabBlockId id = addBlock(written, entity, parent);
        blockAt(id).isInherited = true;
        blockAt(id).componentSet = set;
        if (m_work.order.bases.contains(&written))
            refuse(written.name.range, "a prefab of its own");

        for (const syntax::PrefabComponent& component : written.components) {
            const PrefabBlock::Entry* entry = addEntry(id, component);
            if (entry && !std::ranges::binary_search(m_work.prefabs.componentSets[set], entry->component))
                refuse(component.range, fmt::format("a '{}'", component.name.text()));
            else if (entry && !component.braces)
                m_context.report(problem::emptyOverride, component.range, written.name.text,
                                 component.name.text());
        }
        for (const syntax::PrefabEntity* child : distinctChildren(written)) {
            if (const auto inner = m_work.index.findChild(target, child->name.text)) {
                addOverride(*child, *inner, entity, base);
                continue;
            }
            if (base.isBroken)
                continue;
            Suggestion suggestion(m_context, child->name.text);
            m_work.index.offerChildren(suggestion, target);
            Diagnostic& refusal = refuse(child->name.range, fmt::format("a child '{}'", child->name.text));
            suggestion.advise(refusal, refusal.hint);
        }
    }

    std::vector<const syntax::PrefabEntity*> distinctChildren(const syntax::PrefabEntity& written)
    {
        std::vector<const syntax::PrefabEntity*> children;
        std::unordered_map<std::string_view, SourceRange> names;
        for (const syntax::PrefabEntity& child : written.children) {
            if (const auto [earlier, isNew] = names.try_emplace(child.name.text, child.name.range); isNew)
                children.push_back(&child);
            else
                reportDuplicate(m_context, child.name, earlier->second);
        }
        return children;
    }

    /// Null for an edge, and after a mistake.
    const PrefabBlock::Entry* addEntry(PrefabBlockId block, const syntax::PrefabComponent& written)
    {
        const TypeSymbol* component = written.target ? nullptr : resolveEntry(m_context, m_symbol, written);
        if (!component)
            return nullptr;
        std::vector<PrefabBlock::Entry>& entries = blockAt(block).entries;
        if (std::ranges::count(entries, ComponentId{component->id}, &PrefabBlock::Entry::component) > 0) {
            m_context.report(problem::componentTwice, written.range, component->type->name);
            return nullptr;
        }
        m_unread.push_back({block, entries.size(), &written});
        return &entries.emplace_back(
            PrefabBlock::Entry{.component = ComponentId{component->id}, .range = written.range});
    }

    void readValues(const UnreadEntry& unread)
    {
        PrefabBlock::Entry& entry = blockAt(unread.block).entries[unread.entry];
        readFields(m_body, *unread.written, entry);
        for (const PrefabBlock::FieldValue& field : entry.fields)
            m_work.required.set(m_symbol.id, blockAt(unread.block).entity, entry.component, field);
    }

    void readEdges(const syntax::PrefabEntity& written, PrefabBlock& block)
    {
        m_work.edges.read(m_body, m_symbol, written, block);
        std::vector<ComponentId> components = m_work.prefabs.componentSets[block.componentSet];
        std::erase_if(components,
                      [this](ComponentId id) { return m_context.program[id].relationship.has_value(); });
        std::ranges::copy(m_work.edges.relationshipsOf(m_symbol.id, block.entity),
                          std::back_inserter(components));
        block.componentSet = m_work.numberOf(std::move(components));
    }

    Context& m_context;
    PrefabWork& m_work;
    PrefabSymbol& m_symbol;
    Prefab& m_prefab;
    Body m_body;
    std::vector<UnreadEntry> m_unread;
    /// The blocks that have edges.
    std::vector<std::pair<PrefabBlockId, const syntax::PrefabEntity*>> m_linking;
};

} // namespace

Prefabs checkPrefabs(Context& context)
{
    const int errorsBefore = context.diagnostics.errorCount();
    PrefabWork work(context);

    work.prefabs.all.resize(context.symbols.prefabs.size());
    for (PrefabSymbol* symbol : work.order.prefabs)
        PrefabReader(context, work, *symbol).read();
    // Another mistake may be why a reference is lacking.
    if (context.diagnostics.errorCount() == errorsBefore)
        work.required.report();
    return std::move(work.prefabs);
}

bool requirePlacement(Context& context, const PrefabSymbol& prefab, code::WorldKind world, SourceRange usedAt)
{
    const std::string& name = prefab.root->name.text;
    if (world == code::WorldKind::Match && prefab.localComponent) {
        const auto [component, range] = *prefab.localComponent;
        context.report(problem::prefabOnlyLocal, usedAt, name, component->type->name)
            .notes.push_back({range, "the component is here"});
    } else if (world == code::WorldKind::Local && prefab.matchReference) {
        context.report(problem::prefabOnlyInMatch, usedAt, name)
            .notes.push_back({*prefab.matchReference, "the reference is here"});
    } else {
        return true;
    }
    return false;
}

} // namespace tidepool::checker
