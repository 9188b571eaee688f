#include "core/authoring/code/system_fixes.h"

#include "core/authoring/code/code_file.h"

#include <algorithm>
#include <cassert>

namespace tidepool::authoring {
namespace {

constexpr std::string_view mutWord = "mut";

/// The parameter that was compiled at `range`. Null if any of its system's text is different now,
/// since that text may use it in new ways.
const syntax::Parameter* findUnchangedParameter(const CodeFile& file, const SourceFile& compiled,
                                                SourceRange range)
{
    const Span now = spanNow(file.document(), compiled, range);
    const CodeFile::Item* item = file.itemAt(now.begin);
    const auto* system = item ? std::get_if<syntax::RoutineDecl>(&item->declaration->node) : nullptr;
    if (!system)
        return nullptr;
    const Span whole = spanOf(item->declaration->range);
    const std::size_t lead = now.begin - whole.begin;
    if (lead > range.begin || !std::string_view(compiled.text())
                                   .substr(range.begin - lead)
                                   .starts_with(whole.in(file.document().text)))
        return nullptr;
    const auto found = std::ranges::find(system->parameters, now,
                                         [](const syntax::Parameter& each) { return spanOf(each.range); });
    return found == system->parameters.end() ? nullptr : &*found;
}

Splices withoutMut(std::string_view text, const syntax::Parameter& parameter)
{
    const std::size_t begin = parameter.range.begin;
    Splices splices;
    splices.replace(text, {begin, text.find_first_not_of(" \t", begin + mutWord.size())}, "");
    return splices;
}

Splices asFilter(std::string_view text, const syntax::Parameter& parameter)
{
    const std::size_t begin = parameter.range.begin;
    Splices splices;
    if (parameter.isMutable)
        splices.replace(text, {begin, begin + mutWord.size()}, "with");
    else
        splices.replace(text, {begin, parameter.type.range.begin}, "with ");
    const Span name = spanOf(parameter.name.range);
    splices.replace(text, {text.find_last_not_of(" \t", name.begin - 1) + 1, name.end}, "");
    return splices;
}

} // namespace

void followAdvice(SceneWriter& writer, const Program& program, const Advice& advice)
{
    assert(advice.hasFix());
    writer.flush();
    const SourceFile& compiled = (*program.sources)[advice.range.file];
    const Document& document = requireDocumentOf(writer.draft(), compiled);
    const CodeFile file(writer.draft(), document);
    const syntax::Parameter* parameter = findUnchangedParameter(file, compiled, advice.range);
    if (!parameter)
        refuseAsChanged(program.systems[indexOf(advice.system)]->displayName);
    writer.transaction().splice(document.path, advice.kind == Advice::Kind::UnwrittenMut
                                                   ? withoutMut(document.text, *parameter)
                                                   : asFilter(document.text, *parameter));
}

} // namespace tidepool::authoring
