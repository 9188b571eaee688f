#pragma once

#include "core/authoring/declarations.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/clipboard.h"
#include "core/authoring/scenes/value_edits.h"

#include <QString>

namespace tidepool::authoring {

/// A game in memory, of one file of code and one of scenes, to edit as the editor would.
class DraftedGame {
public:
    static constexpr auto usualCode = R"(
        settings { startScene = Level; }
        const float WIDTH = 8;
        enum Mood { Calm, Wild }
        struct Leg { Entity to; float pace = 1; }
        component Load { int kilos = 1; string label; float2 size; Color paint; Mood mood; float angle; }
        component Watch { Entity target; List<Leg> route; }
        component Painted { }
        relationship Likes { int much = 1; Entity through; }
        [Exclusive] relationship Follows { float delay = 0.5; float angle; }
        [Exclusive, ReverseIndex, CascadeDelete, Sparse] relationship DockedAt { }
    )";

    explicit DraftedGame(const std::string& scenes, const std::string& code = usualCode)
    {
        draft.load("game.tide", code);
        draft.load("level.tprefab", scenes);
        std::shared_ptr<Vocabulary> vocabulary = Vocabulary::read(declarations());
        if (!vocabulary)
            qFatal("%s", qPrintable(errors()));
        reader.emplace(draft, std::move(vocabulary));
    }

    Change edit(const std::function<void(SceneWriter&)>& make)
    {
        Transaction transaction(draft);
        SceneWriter writer(*reader, transaction);
        make(writer);
        writer.flush();
        return transaction.commit();
    }

    /// Why the edit is refused; empty if it is made.
    QString refusalOf(const std::function<void(SceneWriter&)>& make)
    {
        try {
            edit(make);
            return {};
        } catch (const Refusal& refusal) {
            return refusal.what();
        }
    }

    /// Sets a field to the value of an expression, which is then written in the editor's own words.
    Change set(const EntityPath& path, std::string_view component, std::string_view field,
               std::string_view expression)
    {
        return edit([&](SceneWriter& writer) {
            const Node node = writer.require(path);
            Value value = reader->componentOf(node, id(component))->value;
            const std::size_t index = *value.type()->findField(field);
            const Vocabulary::Evaluation part =
                reader->evaluate(node, expression, *value.type()->fields[index].type);
            if (!part.value.type())
                qFatal("%s", part.error.c_str());
            value.setField(index, part.value.view());
            setComponent(writer, node, id(component), value.view());
        });
    }

    ComponentId id(std::string_view component) const { return *reader->program().findComponent(component); }
    QString text(const std::filesystem::path& file = "level.tprefab") const
    {
        return QString::fromStdString(draft.find(file)->text);
    }

    Sources sources() const
    {
        Sources all;
        for (const auto& [path, document] : draft.documents())
            all.add(path.string(), document.text);
        return all;
    }

    Sources declarations() const
    {
        Sources all;
        for (const auto& [path, document] : draft.documents())
            all.add(path.string(), declarationsOf(document));
        return all;
    }

    /// What the compiler has against it.
    QString errors() const
    {
        const Compilation compilation = compile(sources());
        std::string all;
        for (const Diagnostic& diagnostic : compilation.diagnostics) {
            if (diagnostic.severity == Severity::Error)
                all += render(diagnostic, *compilation.sources);
        }
        return QString::fromStdString(all);
    }

    Draft draft;
    std::optional<SceneReader> reader;
};

/// An entity of the prefab `Level`; the empty path is its root.
inline EntityPath at(std::string_view path)
{
    return {"Level", path.empty() ? Names() : undotted(path)};
}

} // namespace tidepool::authoring
