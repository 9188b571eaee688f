#pragma once

#include "core/lang/program/program.h"
#include "core/lang/syntax/tree.h"

#include <deque>
#include <map>
#include <unordered_map>

/// What the checker knows about each declaration. Symbols are made empty, by one pass over the
/// files, and filled in when something first needs them.
namespace tidepool::checker {

struct Namespace;
struct FunctionSymbol;
struct RoutineSymbol;

/// What each type parameter of a generic function stands for.
using TypeBindings = std::vector<std::pair<std::string_view, const Type*>>;

/// Where code was written, which decides what its names mean.
struct Site {
    const Namespace* space = nullptr;
    const syntax::File* file = nullptr;
    const TypeBindings* bindings = nullptr;

    bool isPrelude() const { return file->origin == SourceOrigin::Prelude; }
};

/// Asking for something that is Underway means that it depends on itself.
enum class Progress : std::uint8_t { NotStarted, Underway, Done };

enum class TypeRole : std::uint8_t {
    Builtin,
    Alias,
    Enum,
    Struct,
    Component,
    Scene,
    Relationship,
    Singleton,
    Event,
    Command,
    Input,
};

/// "a component", "an enum".
std::string_view describe(TypeRole role);

struct TypeSymbol {
    TypeRole role = TypeRole::Builtin;
    Site site;
    /// Null for a built-in.
    const syntax::Decl* declaration = nullptr;
    /// For an alias, null until it is resolved.
    const Type* type = nullptr;
    /// The same type, if the checker is the one to fill it in.
    Type* draft = nullptr;
    /// The ComponentId, SingletonId or EventId.
    std::uint32_t id = 0;
    bool isLocal = false;
    bool isReadOnly = false;
    bool isHidden = false;

    /// Of a record's fields, an enum's members or an alias's target.
    Progress shape = Progress::NotStarted;
    Progress defaults = Progress::NotStarted;
    /// How many fields it has, at all depths.
    std::size_t weight = 0;
    /// One for each field of the type. That of a relationship's `target` is in no file.
    std::vector<const syntax::RecordDecl::Member*> fields;
    /// The position of each field, or of each member of an enum.
    std::unordered_map<std::string_view, std::size_t> memberIndexes;
    /// Operators too, under their spelling, and the accessors of a property, its getter first.
    std::map<std::string_view, std::vector<FunctionSymbol*>> methods;
    /// For an event or a command.
    std::vector<const code::Routine*> handlers;

    bool isRelationship() const { return role == TypeRole::Relationship; }
    bool isComponent() const
    {
        return role == TypeRole::Component || role == TypeRole::Scene || isRelationship();
    }
    bool isMessage() const { return role == TypeRole::Event || role == TypeRole::Command; }
    /// Whether it is the prelude's type of that name, rather than a game's.
    bool isPrelude(std::string_view name) const { return site.isPrelude() && type->name == name; }
};

/// A `const` or an `asset`.
struct ConstantSymbol {
    Site site;
    const syntax::ConstantDecl* declaration = nullptr;
    const std::vector<syntax::Attribute>* attributes = nullptr;
    Progress progress = Progress::NotStarted;
    /// Without a type if it has a mistake.
    Value value;
};

/// A function with real types: the only instance of a plain function, or one of a generic.
struct Instance {
    struct Parameter {
        std::string_view name;
        const Type* type = nullptr;
        code::Access access = code::Access::Read;
        /// Null for the receiver of a type's own method.
        const syntax::Parameter* declaration = nullptr;

        bool hasDefault() const { return declaration && declaration->defaultValue; }
    };

    FunctionSymbol* symbol = nullptr;
    TypeBindings bindings;
    /// A component's method has an instance for each world, since that decides the type of `this`.
    code::WorldKind world = code::WorldKind::Match;

    /// A receiver is the first. An Action is not listed.
    std::vector<Parameter> parameters;
    const Type* result = nullptr;
    /// Null unless it takes a block.
    const syntax::Parameter* action = nullptr;
    /// A mistake in the signature was reported, so calls of it report no more.
    bool isBroken = false;

    Progress defaultsProgress = Progress::NotStarted;
    /// One for each parameter; without a type where there is none.
    std::vector<Value> defaults;

    /// Null until something uses it.
    code::Function* function = nullptr;
    bool usesThis = false;
    bool showsWidget = false;

    Site site() const;
};

struct FunctionSymbol {
    /// Qualified.
    std::string name;
    Site site;
    const syntax::FunctionDecl* declaration = nullptr;
    const std::vector<syntax::Attribute>* attributes = nullptr;
    const syntax::Modifiers* modifiers = nullptr;
    std::string_view documentation;
    /// The type that it is declared in.
    TypeSymbol* owner = nullptr;
    /// It has an owner and is no operator, or its first parameter is `self`.
    bool hasReceiver = false;
    bool isHidden = false;
    bool isProperty = false;
    /// For an accessor of a property that a type declares.
    const syntax::TypeName* propertyType = nullptr;
    bool isSetter = false;
    bool isComponentwise = false;
    /// It needs a feature that we lack, and that was reported.
    bool isUnsupported = false;
    /// Its override, which runs in its place.
    FunctionSymbol* replacement = nullptr;
    /// For an override: the function that it replaces.
    FunctionSymbol* replaced = nullptr;
    std::vector<Instance*> instances;

    bool isGeneric() const { return !declaration->generics.parameters.empty(); }
};

struct RoutineSymbol {
    code::Routine::Kind kind{};
    Site site;
    const syntax::Name* name = nullptr;
    const std::vector<syntax::Parameter>* parameters = nullptr;
    /// Null if it is `extern`.
    const syntax::Block* body = nullptr;
    /// Null for a method of the input, which has `input` instead.
    const syntax::Decl* declaration = nullptr;
    TypeSymbol* input = nullptr;
    code::Routine* routine = nullptr;
    /// Its parameters as `[After]` lists them: `Body, with Player`.
    std::string signature;
    /// A mistake in its parameters was reported.
    bool isBroken = false;
    /// For an override: what stood here before, which still gives it its name and its attributes.
    const RoutineSymbol* replaced = nullptr;

    const RoutineSymbol& original() const { return replaced ? *replaced : *this; }
};

struct PrefabSymbol {
    Site site;
    const syntax::PrefabEntity* root = nullptr;
    PrefabId id{};
    /// It has a mistake, or a prefab nested in it has.
    bool isBroken = false;
    /// The first component in it that only the local world can hold, and where that is written.
    std::optional<std::pair<const TypeSymbol*, SourceRange>> localComponent;
    /// The first place in it where an `Entity` refers to one of its entities.
    std::optional<SourceRange> matchReference;
};

/// All that one namespace declares under one name. Several kinds may share it, as the type
/// `Color` and the namespace of `Color.white` do; the position of a name picks among them.
struct Entry {
    Namespace* space = nullptr;
    TypeSymbol* type = nullptr;
    ConstantSymbol* constant = nullptr;
    PrefabSymbol* prefab = nullptr;
    std::vector<FunctionSymbol*> functions;
    std::vector<RoutineSymbol*> routines;
    /// Stands for a declaration that was refused, so that its uses report nothing more.
    bool isRefused = false;
    bool isVisibleToGames = false;
    /// Tidepool's own addition, whose name a game's namespace may take.
    bool isExtension = false;
};

struct Namespace {
    /// Qualified; empty for a root.
    std::string name;
    const Namespace* parent = nullptr;
    std::unordered_map<std::string_view, Entry> entries;

    const Entry* find(std::string_view member) const;
    std::string qualify(std::string_view member) const;
};

/// The prelude and the game have a root each. The game looks in its own first, so its declarations
/// hide the prelude's without changing what the prelude itself means.
struct Symbols {
    struct SettingsBlock {
        Site site;
        const syntax::SettingsDecl* declaration;
    };

    struct Override {
        Site site;
        const syntax::Decl* declaration;
    };

    Namespace prelude;
    Namespace game;
    std::deque<Namespace> namespaces;
    std::unordered_map<const syntax::File*, std::vector<const Namespace*>> imports;

    // In source order.
    std::deque<TypeSymbol> types;
    std::deque<ConstantSymbol> constants;
    std::deque<FunctionSymbol> functions;
    std::deque<RoutineSymbol> routines;
    std::deque<PrefabSymbol> prefabs;
    std::vector<SettingsBlock> settings;
    std::vector<Override> overrides;
    std::deque<RoutineSymbol> replacedRoutines;

    std::deque<Instance> instances;
    std::unordered_map<const Type*, TypeSymbol*> typeSymbols;
    /// What calls that may fail give, by the types of their value and their error.
    std::map<std::pair<const Type*, const Type*>, const Type*> outcomes;
    /// The prelude's functions with a `self`, by name.
    std::unordered_map<std::string_view, std::vector<FunctionSymbol*>> selfMethods;

    /// Null for a container, and for any other type that has no declaration.
    TypeSymbol* of(const Type& type) const;
};

} // namespace tidepool::checker
