#include "core/authoring/assist/assistant.h"

#include "core/authoring/assist/typed_text.h"
#include "core/authoring/assist/unfinished_game.h"
#include "core/lang/analysis/planning.h"
#include "core/lang/packages/package_list.h"
#include "core/lang/syntax/unfinished.h"
#include "core/schedule/wording.h"

#include <algorithm>
#include <unordered_set>

namespace tidepool::assist {
namespace {

std::vector<std::string> scheduleOf(const Program& program, SourceRange declaredAt)
{
    const auto found = std::ranges::find(program.systems, declaredAt, &code::Routine::declaredAt);
    if (found == program.systems.end())
        return {};
    const Plan plan = planSystems(program);
    const auto system = static_cast<SystemId>(found - program.systems.begin());
    std::vector<std::string> lines{fmt::format("Stage {} of {}", plan.stage(system), plan.stageCount())};
    for (const Wait& wait : plan.waits(system))
        lines.push_back(
            fmt::format("Waits for {}: {}", plan[wait.on].name, describeWait(plan, wait.on, system)));
    return lines;
}

/// Past the last if none has that name.
std::size_t parameterNamed(const CallHelp::Overload& overload, std::string_view name)
{
    const auto found = std::ranges::find(overload.parameters, name, [](std::string_view parameter) {
        const std::string_view declared = parameter.substr(0, parameter.find(" = "));
        return declared.substr(declared.rfind(' ') + 1);
    });
    return static_cast<std::size_t>(found - overload.parameters.begin());
}

} // namespace

struct Assistant::State {
    /// Nothing unless the offset is in a file of code.
    std::optional<TypedText> textAt(FileId file, std::uint32_t offset) const
    {
        const Sources& sources = *indexed.compilation.sources;
        if (static_cast<std::size_t>(file) >= sources.ids().size() || offset > sources[file].text().size() ||
            packages::isPackageList(sources[file]))
            return std::nullopt;
        return TypedText(sources, file, symbols);
    }

    /// All that could stand in place of a word. Only the game's own files can be asked about.
    std::vector<Description> ask(const TypedText& typed, SourceRange word) const
    {
        const bool isOwn = static_cast<std::size_t>(word.file) < gameFiles.ids().size();
        std::optional<std::string> text = isOwn ? typed.askingAt(word) : std::nullopt;
        if (!text)
            return {};
        Sources edited = gameFiles;
        edited.rewrite(word.file, std::move(*text));
        word.end = word.begin + static_cast<std::uint32_t>(Inquiry::word.size());
        const UnfinishedGame game(std::move(edited), options, word);
        const Descriptions known = game.descriptions();
        std::vector<Description> answers;
        for (const Inquiry::Offer& offer : game.offers()) {
            // The parser makes up names for what is half declared.
            if (offer.name != Inquiry::word && offer.name != syntax::missingName)
                answers.push_back(known.describe(offer));
        }
        return answers;
    }

    std::string_view textOf(SourceRange range) const { return indexed.compilation.sources->textOf(range); }

    Sources gameFiles;
    CompileOptions options;
    /// Those that are true in `#if`.
    syntax::Symbols symbols;
    IndexedCompilation indexed;
    Descriptions descriptions;
};

Assistant::Assistant(Sources gameFiles, CompileOptions options)
{
    const auto state = std::make_shared<State>(State{std::move(gameFiles), std::move(options)});
    state->indexed = compileAndIndex(state->gameFiles, state->options);
    const UnfinishedGame game(state->gameFiles, state->options);
    state->symbols = game.symbols();
    state->descriptions = game.descriptions();
    if (state->indexed.index.declarations().empty())
        state->indexed.index = game.index();
    m_state = state;
}

const Compilation& Assistant::compilation() const
{
    return m_state->indexed.compilation;
}

Completions Assistant::complete(FileId file, std::uint32_t offset) const
{
    const std::optional<TypedText> typed = m_state->textAt(file, offset);
    if (!typed)
        return {};
    Completions completions{typed->wordAt(offset)};
    std::unordered_set<std::string> names;
    for (Description& answer : m_state->ask(*typed, completions.word)) {
        if (names.insert(answer.symbol.name).second)
            completions.choices.push_back(std::move(answer.symbol));
    }
    return completions;
}

std::optional<CallHelp> Assistant::callAt(FileId file, std::uint32_t offset) const
{
    const std::optional<TypedText> typed = m_state->textAt(file, offset);
    const std::optional<OpenCall> call = typed ? typed->callAround(offset) : std::nullopt;
    if (!typed || !call)
        return std::nullopt;
    CallHelp help;
    for (Description& answer : m_state->ask(*typed, call->callee)) {
        if (answer.call && answer.symbol.name == m_state->textOf(call->callee))
            help.overloads.push_back(std::move(*answer.call));
    }
    if (help.overloads.empty())
        return std::nullopt;

    const auto parameterOf = [&](const CallHelp::Overload& overload) {
        return call->argumentName.empty() ? call->argument : parameterNamed(overload, call->argumentName);
    };
    const auto roomy = std::ranges::find_if(help.overloads, [&](const CallHelp::Overload& overload) {
        const std::size_t room = overload.parameters.size();
        return call->argumentCount == 0 || (call->argumentCount <= room && parameterOf(overload) < room);
    });
    help.overload =
        roomy == help.overloads.end() ? 0 : static_cast<std::size_t>(roomy - help.overloads.begin());
    help.parameter = parameterOf(help.overloads[help.overload]);
    return help;
}

std::optional<Hover> Assistant::hover(FileId file, std::uint32_t offset) const
{
    const std::optional<TypedText> typed = m_state->textAt(file, offset);
    const SourceRange word = typed ? typed->wordAt(offset) : SourceRange();
    if (!typed || word.begin == word.end)
        return std::nullopt;
    const std::string name(m_state->textOf(word));

    const Declaration* meaning = m_state->indexed.index.meaningAt(file, word.end);
    if (meaning && meaning->kind == Declaration::Kind::Variable) {
        const bool isTyped = meaning->type != "?";
        return Hover{word, {SymbolKind::Variable, name, (isTyped ? meaning->type : "var") + ' ' + name}};
    }
    if (const Description* declared = meaning ? m_state->descriptions.find(meaning->range) : nullptr) {
        const std::shared_ptr<const Program>& program = compilation().program;
        return Hover{word, declared->symbol,
                     program ? scheduleOf(*program, meaning->range) : std::vector<std::string>()};
    }
    // What is built into the compiler has no declaration to refer to.
    for (Description& answer : m_state->ask(*typed, word)) {
        const Symbol& symbol = answer.symbol;
        if (symbol.name == name && (symbol.kind != SymbolKind::Keyword || !symbol.documentation.empty()))
            return Hover{word, std::move(answer.symbol)};
    }
    return std::nullopt;
}

std::optional<SourceRange> Assistant::definition(FileId file, std::uint32_t offset) const
{
    const Declaration* meaning = m_state->indexed.index.meaningAt(file, offset);
    return meaning && meaning->range.begin < meaning->range.end ? std::optional(meaning->range)
                                                                : std::nullopt;
}

} // namespace tidepool::assist
