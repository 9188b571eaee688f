#pragma once

#include "core/lang/compile.h"
#include "core/lang/name_scope.h"

#include <functional>

namespace tidepool {

/// What a game's code declares, for tools that read and write its scenes: which component a name
/// means, and what an expression is worth. It asks the checker, so it agrees with the compiler.
///
/// Its program has types, components and singletons, but no code to run. Only one thread may use it
/// at a time.
class Vocabulary {
public:
    /// Gives the handle for `this` or a dotted path, or nothing if that names no entity.
    using EntityNames = std::function<std::optional<Entity>(const std::string& path)>;

    struct Evaluation {
        /// Without a type if there is an error.
        Value value;
        std::string error;
    };

    /// Null if the declarations have errors. Mistakes in prefabs and in bodies of code do not count.
    static std::shared_ptr<Vocabulary> read(Sources gameFiles, const CompileOptions& options = {});
    ~Vocabulary();

    const Program& program() const;

    const Type* findType(const NameScope& scope, std::string_view written) const;
    std::optional<ComponentId> findComponent(const NameScope& scope, std::string_view written) const;
    /// The shortest way to write a declared type's name.
    std::string spell(const NameScope& scope, const Type& type) const;
    bool hasNamespace(std::string_view qualifiedName) const;
    /// Whether anything is declared by that qualified name, in the game or as a built-in.
    bool declares(std::string_view qualifiedName) const;

    /// The value of a constant expression, such as a prefab may give a field of that type.
    Evaluation evaluate(const NameScope& scope, std::string_view expression, const Type& type,
                        const EntityNames& entities = {}) const;

private:
    struct Parts;
    Vocabulary();

    std::unique_ptr<Parts> m_parts;
};

} // namespace tidepool
