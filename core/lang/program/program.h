#pragma once

#include "core/ecs/relationships/traits.h"
#include "core/ecs/values/type_table.h"
#include "core/lang/program/c_interface.h"
#include "core/lang/program/prefab.h"
#include "core/lang/program/routine.h"

#include <deque>
#include <memory>

namespace tidepool {

/// What can be loaded: a `scene` declaration, or a prefab.
using SceneId = std::variant<ComponentId, PrefabId>;

struct Assets;

/// A checked game, prelude included. Once compiled it never changes, so threads may share it.
struct Program {
    struct Settings {
        /// Empty when the game sets none.
        std::string title;
        int tickRate = 60;
        int maxPlayers = 16;
    };

    struct Component {
        const Type* type;
        bool isScene = false;
        /// For a scene, and for a component declared `local`.
        bool isLocal = false;
        bool isMarkedDense = false;
        /// Marked `[Sparse]`, or a tag that the analysis found in an Add or a Remove.
        bool isSparse = false;
        /// Some code reads the values that it had as the tick began.
        bool keepsPrevious = false;
        /// Set for a relationship. Its type is that of an edge, whose first field is `target`.
        std::optional<RelationshipTraits> relationship;
    };

    struct Singleton {
        const Type* type;
        code::WorldKind world = code::WorldKind::Match;
    };

    /// An event or a command.
    struct Event {
        const Type* type;
        bool isCommand = false;
        bool isLocal = false;
        /// In the order they run, match and local ones together. The analysis fills this in.
        std::vector<const code::Routine*> handlers;
    };

    struct Input {
        const Type* type;
        /// What the match reads: a struct of two inputs, this tick's and then the last one's.
        const Type* history;
        const code::Routine* sample = nullptr;
        const code::Routine* sanitize = nullptr;
    };

    /// One place in the code that makes an entity.
    struct SpawnSite {
        enum class Kind : std::uint8_t { Entity, Scene, Session };

        Kind kind = Kind::Entity;
        code::WorldKind world = code::WorldKind::Match;
        /// As written. A scene's own component is first.
        std::vector<ComponentId> components;
        SourceRange range;
        std::optional<PrefabUse> instance;
    };

    std::shared_ptr<const Sources> sources;
    /// Declared before everything that holds values, so that it outlives them.
    TypeTable types;
    Settings settings;
    std::shared_ptr<Assets> assets;

    // Indexed by their ids. The prelude's come first.
    std::vector<Component> components;
    std::vector<Singleton> singletons;
    std::vector<Event> events;

    std::optional<Input> input;
    /// The built-in one, even if the game declares a `Transform` of its own.
    ComponentId transform{};
    /// Likewise.
    ComponentId childOf{};
    Prefabs prefabs;
    std::optional<SceneId> startScene;
    std::vector<SpawnSite> spawnSites;
    std::deque<code::Function> functions;
    /// In source order.
    std::deque<code::Routine> routines;
    /// What the query parameters of functions pick.
    std::deque<code::RoutineParameter> functionQueries;
    /// The `Interpolate` of each struct or component that declares one.
    std::vector<const code::Function*> interpolators;
    std::vector<CDeclaration> cDeclarations;
    std::shared_ptr<CLibrary> cLibrary = std::make_shared<CLibrary>();

    // In the order they run. The analysis fills these in.
    std::vector<const code::Routine*> systems;
    std::vector<const code::Routine*> views;

    const Component& operator[](ComponentId id) const { return components[static_cast<std::size_t>(id)]; }
    const Singleton& operator[](SingletonId id) const { return singletons[static_cast<std::size_t>(id)]; }
    const Event& operator[](EventId id) const { return events[static_cast<std::size_t>(id)]; }

    /// A prefab starts as a scene of the match.
    bool startsLocally(SceneId scene) const;
    /// For a query parameter of a routine or a function.
    const code::RoutineParameter& queryOf(const code::Variable& variable) const;
    bool isFunctionQuery(const code::Variable& variable) const;

    // By qualified name.
    std::optional<ComponentId> findComponent(std::string_view name) const;
    std::optional<SingletonId> findSingleton(std::string_view name) const;
    std::optional<EventId> findEvent(std::string_view name) const;
};

} // namespace tidepool
