#include "core/authoring/scenes/edge_edits.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/edge_lines.h"
#include "core/authoring/scenes/references.h"
#include "core/authoring/scenes/value_edits.h"
#include "core/ecs/values/comparison.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

/// Edits the edges that one entity has of one relationship.
class EdgeEditor {
public:
    EdgeEditor(SceneWriter& writer, const Node& source, ComponentId relationship)
        : m_writer(writer),
          m_reader(writer.reader()),
          m_source(source),
          m_id(relationship),
          m_type(*m_reader.program()[relationship].type),
          m_isExclusive(isExclusive(m_reader, relationship)),
          m_own(ownEdgeLinesOf(m_reader, source)),
          m_inherited(inheritedEdgesOf(m_reader, source)),
          m_edges(layeredEdgesOf(m_reader, source, source.layers()))
    {}

    void link(const EntityPath& target)
    {
        if (findEdge(m_edges, m_id, target))
            return;
        if (const LayeredEdge* rival = m_isExclusive ? firstEdge(m_edges, m_id) : nullptr)
            return retarget(rival->front().target, target);
        dropWithout(target);
        if (m_isExclusive) {
            // One that this same edit has added is not in the text yet.
            std::erase_if(patch().entries, [this](const EntryPatch& added) {
                return added.name == spelledName() && !added.isWithout && !added.isRemoved;
            });
        }
        lineTo(target);
    }

    void retarget(const EntityPath& from, const EntityPath& to)
    {
        const AuthoredComponent before = valuesOf(m_reader, m_source, require(from));
        const std::string text = spellTarget(m_source.path(), to);
        const auto leadsThere = [&](const EntryPatch& other) {
            return other.name == spelledName() && other.newTarget == text;
        };
        if (findEdge(m_edges, m_id, to) || std::ranges::any_of(patch().entries, leadsThere))
            throw Refusal("{} has {}({}) already.", m_source.path().name(), spelledName(), to.name());

        dropWithout(to);
        if (!m_isExclusive && findEdge(m_inherited, m_id, from))
            addWithout(from);
        EntryPatch& line = lineTo(from);
        line.newTarget = text;
        line.goesWhenBare = findEdge(m_inherited, m_id, to) != nullptr;

        // What the old edge inherited, the new one has to be given.
        const Value unwritten = inheritedEdgeOf(m_reader, m_source, m_id, to);
        const LiteralWriter literals = m_writer.literalsAt(m_source.source(), m_source.path());
        for (std::size_t index = 1; index < m_type.fields.size(); ++index) {
            const ValueView value = before.value.view().field(index);
            if (!before.fields[index].isSetHere && !areIdentical(value, unwritten.view().field(index)))
                line.set(m_type.fields[index].name, literals.write(value));
        }
        followInInstances(from, &to);
    }

    void unlink(const EntityPath& target)
    {
        if (!findEdge(m_edges, m_id, target))
            return;
        if (const EdgeLine* own = findLine(m_own, m_id, target))
            patch().entry(*own->entry).isRemoved = true;
        // An exclusive edge that this one has replaced must not come back.
        const LayeredEdge* inherited =
            m_isExclusive ? firstEdge(m_inherited, m_id) : findEdge(m_inherited, m_id, target);
        if (inherited)
            addWithout(inherited->front().target);
        followInInstances(target, nullptr);
    }

    void setField(const EntityPath& target, const std::string& field, std::optional<std::string> text)
    {
        require(target);
        lineTo(target).set(field, std::move(text));
    }

private:
    const LayeredEdge& require(const EntityPath& target) const
    {
        if (const LayeredEdge* edge = findEdge(m_edges, m_id, target))
            return *edge;
        throw Refusal("{} has no {}({}).", m_source.path().name(), spelledName(), target.name());
    }

    std::string spelledName() const
    {
        return m_reader.vocabulary().spell(m_source.source().prefab->scope, m_type);
    }

    BlockPatch& patch()
    {
        m_writer.noteEdited({m_source.path(), m_type.name});
        return m_writer.patchOf(m_source);
    }

    /// The patch of the line that the own block has for an edge, or is to have.
    EntryPatch& lineTo(const EntityPath& target)
    {
        const EdgeLine* own = findLine(m_own, m_id, target);
        EntryPatch& line = own && !own->entry->isWithout
                               ? patch().entry(*own->entry)
                               : patch().entry(spelledName(), spellTarget(m_source.path(), target));
        line.goesWhenBare = findEdge(m_inherited, m_id, target) != nullptr;
        return line;
    }

    void addWithout(const EntityPath& target)
    {
        const EdgeLine* own = findLine(m_own, m_id, target);
        if (!own || !own->entry->isWithout)
            patch().entry(spelledName(), spellTarget(m_source.path(), target), true);
    }

    void dropWithout(const EntityPath& target)
    {
        if (const EdgeLine* own = findLine(m_own, m_id, target))
            patch().entry(*own->entry).isRemoved = true;
    }

    /// What the source is part of in a prefab that nests its own, if `other` is the source there.
    std::optional<EntityPath> instanceHolding(const Node& other) const
    {
        const Names& own = m_source.path().names;
        EntityPath instance = other.path();
        if (instance.names.size() <= own.size() ||
            !std::equal(own.rbegin(), own.rend(), instance.names.rbegin()))
            return std::nullopt;
        instance.names.resize(instance.names.size() - own.size());
        return m_reader.find(instance)->base() == m_source.source() ? std::optional(instance) : std::nullopt;
    }

    /// An override of an edge that is gone would add it back. `to` is null if it leads nowhere now.
    void followInInstances(const EntityPath& from, const EntityPath* to)
    {
        forEachBlockOver(m_writer.draft(), m_source.source(), [&](const Node& other) {
            const std::vector<EdgeLine> lines = ownEdgeLinesOf(m_reader, other);
            const std::optional<EntityPath> instance = lines.empty() ? std::nullopt : instanceHolding(other);
            const auto inInstance = [&](const EntityPath& path) {
                EntityPath there = *instance;
                there.names.insert(there.names.end(), path.names.begin(), path.names.end());
                return there;
            };
            const EdgeLine* line = instance ? findLine(lines, m_id, inInstance(from)) : nullptr;
            if (!line)
                return;
            EntryPatch& change = m_writer.patchOf(other).entry(*line->entry);
            if (to && !findLine(lines, m_id, inInstance(*to)))
                change.newTarget = spellTarget(other.path(), inInstance(*to));
            else
                change.isRemoved = true;
        });
    }

    SceneWriter& m_writer;
    const SceneReader& m_reader;
    const Node& m_source;
    ComponentId m_id;
    const Type& m_type;
    bool m_isExclusive;
    std::vector<EdgeLine> m_own;
    std::vector<LayeredEdge> m_inherited;
    std::vector<LayeredEdge> m_edges;
};

} // namespace

void requireLinkable(const SceneReader& reader, const Node& source, ComponentId relationship,
                     const EntityPath& target)
{
    requireParsed(*source.source().document);
    if (relationship == reader.program().childOf)
        throw Refusal("To make {} a child of {}, move it there in the hierarchy.", source.path().name(),
                      target.name());
    if (!reader.find(target))
        throw Refusal("{} no longer exists.", target.name());
    spellTarget(source.path(), target);
}

void link(SceneWriter& writer, const Node& source, ComponentId relationship, const EntityPath& target)
{
    requireLinkable(writer.reader(), source, relationship, target);
    EdgeEditor(writer, source, relationship).link(target);
}

void retarget(SceneWriter& writer, const Node& source, ComponentId relationship, const EntityPath& from,
              const EntityPath& to)
{
    requireLinkable(writer.reader(), source, relationship, to);
    EdgeEditor(writer, source, relationship).retarget(from, to);
}

void unlink(SceneWriter& writer, const Node& source, ComponentId relationship, const EntityPath& target)
{
    EdgeEditor(writer, source, relationship).unlink(target);
}

void setEdgeFieldText(SceneWriter& writer, const Node& source, ComponentId relationship,
                      const EntityPath& target, std::size_t field, const std::string& expression)
{
    const Field& declared = writer.reader().program()[relationship].type->fields[field];
    if (field == 0)
        throw Refusal("An edge's target is no part of its payload.");
    requireFitting(writer.reader(), source, declared, expression);
    EdgeEditor(writer, source, relationship).setField(target, declared.name, expression);
}

void revertEdgeField(SceneWriter& writer, const Node& source, ComponentId relationship,
                     const EntityPath& target, const std::string& field)
{
    EdgeEditor(writer, source, relationship).setField(target, field, std::nullopt);
}

} // namespace tidepool::authoring
