#include "tests/core/lang/compiled.h"

#include <stdexcept>

namespace tidepool {

std::shared_ptr<const Program> compiledGame(const std::string& text, const CompileOptions& options)
{
    Sources sources;
    sources.add("game.tide", text);
    const Compilation compilation = compile(std::move(sources), options);
    if (compilation.program)
        return compilation.program;

    std::string errors;
    for (const Diagnostic& found : compilation.diagnostics)
        errors += render(found, *compilation.sources);
    throw std::runtime_error(errors);
}

Value constantOf(std::string_view type, std::string_view expression)
{
    const auto program = compiledGame(fmt::format("scene Main {{ {} value = {}; }}", type, expression));
    return (*program)[std::get<ComponentId>(program->startScene.value())].type->fields.front().writtenDefault;
}

} // namespace tidepool
