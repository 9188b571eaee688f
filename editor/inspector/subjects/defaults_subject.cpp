#include "editor/inspector/subjects/defaults_subject.h"

#include "core/authoring/code/singleton_edits.h"
#include "core/authoring/refusal.h"
#include "core/ecs/values/carrying.h"
#include "editor/inspector/subjects/remarks.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

namespace tidepool {
namespace {

std::pair<SingletonId, std::size_t>
requireSingletonField(const Program& program, const std::string& singleton, const std::string& field)
{
    const std::optional<SingletonId> id = program.findSingleton(singleton);
    const std::optional<std::size_t> index = id ? program[*id].type->findField(field) : std::nullopt;
    if (!index)
        throw authoring::Refusal("The code no longer has {}.{}.", singleton, field);
    return {*id, *index};
}

} // namespace

bool DefaultsSubject::canEdit(const Program& program, const std::string& name)
{
    const std::optional<SingletonId> id = program.findSingleton(name);
    return id && authoring::isDeclaredByGame(program, *program[*id].type);
}

std::optional<Sheet> DefaultsSubject::read()
{
    const authoring::SceneReader& reader = workspace().reader();
    const std::optional<SingletonId> id = reader.program().findSingleton(m_name);
    if (!id)
        return Sheet{.absence = toQString(m_name) + " does not exist now."};
    if (m_likeProgram.get() != &reader.program()) {
        m_tried = {};
        m_shownProgram = m_likeProgram = reader.sharedProgram();
    }
    const Type& type = *program()[*program().findSingleton(m_name)].type;
    const Value value =
        m_tried.type() ? m_tried : carriedOver(Value::defaultOf(*reader.program()[*id].type).view(), type);

    SheetSection section{{m_name}, &type};
    std::vector<std::string> texts(type.fields.size());
    try {
        texts = authoring::singletonDefaultTexts(reader, *id);
    } catch (const authoring::Refusal& why) {
        section.problems.push_back({toQString(why.what()), {}, Remark::Tone::Problem});
    }
    for (std::size_t index = 0; index < type.fields.size(); ++index)
        section.fields.push_back({Shown(value.view().field(index), texts[index]), !texts[index].empty()});

    return Sheet{.program = m_shownProgram,
                 .heading = {captionOf(reader.program(), *id), "singleton", false, "Declared",
                             declarationOf(workspace().project().lastGoodProgram().get(), m_name)},
                 .sections = {std::move(section)},
                 .footnote = "These are the defaults in its declaration.",
                 .isEditable = true,
                 .isText = true};
}

NameScope DefaultsSubject::scope() const
{
    const Program& declared = workspace().reader().program();
    const std::optional<SingletonId> id = declared.findSingleton(m_name);
    const authoring::Document* document =
        id ? workspace().documents().draft().find(
                 (*declared.sources)[declared[*id].type->declaredAt.file].path())
           : nullptr;
    return {std::string(namespaceOf(m_name)),
            document ? document->outline.scope.imports : std::vector<std::string>()};
}

void DefaultsSubject::edit(const SectionKey&, const FieldEdit& edit)
{
    const Type& type = *program()[*program().findSingleton(m_name)].type;
    const Field& field = type.fields[edit.path.front()];
    Value tried;
    const auto write = [&](authoring::SceneWriter& writer) {
        const authoring::SceneReader& reader = writer.reader();
        const auto [id, index] = requireSingletonField(reader.program(), m_name, field.name);
        const Value before = carriedOver(Value::defaultOf(*reader.program()[id].type).view(), type);
        const std::string written = authoring::singletonDefaultTexts(reader, id)[index];
        const NameScope where = scope();
        const std::optional<std::string> text = textAfter(
            {reader.vocabulary(), where},
            {{before.view().field(edit.path.front()), written}, Value::defaultOf(*field.type).view()},
            {{edit.path.begin() + 1, edit.path.end()}, edit.change});
        authoring::setSingletonDefaultText(writer, id, index, text.value_or(std::string()));
        tried = edit.appliedTo(before.view());
    };
    const bool wasAlike = m_likeProgram.get() == &workspace().reader().program();
    perform("Set " + toQString(m_name + '.' + field.name), write, edit.prepare);
    m_tried = isInGesture() ? std::move(tried) : Value();
    if (wasAlike && !edit.prepare)
        keepEditors();
}

void DefaultsSubject::revert(const SectionKey&, const std::vector<std::string>& fields)
{
    Edits edits;
    edits.reserve(fields.size());
    for (const std::string& field : fields) {
        edits.emplace_back([&](authoring::SceneWriter& writer) {
            const auto [id, index] = requireSingletonField(writer.reader().program(), m_name, field);
            authoring::setSingletonDefaultText(writer, id, index, {});
        });
    }
    workspace().editing().perform("Revert " + toQString(m_name), edits);
}

void DefaultsSubject::endGesture(bool isKept)
{
    const bool wasAlike = m_likeProgram.get() == &workspace().reader().program();
    m_tried = {};
    TextSubject::endGesture(isKept);
    if (wasAlike)
        keepEditors();
}

void DefaultsSubject::keepEditors()
{
    m_likeProgram = workspace().reader().sharedProgram();
}

} // namespace tidepool
