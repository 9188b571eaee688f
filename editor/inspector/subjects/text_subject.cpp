#include "editor/inspector/subjects/text_subject.h"

#include "core/authoring/expression_parts.h"
#include "core/ecs/values/comparison.h"
#include "core/runtime/inspection/live_edits.h"
#include "editor/inspector/subjects/asset_choices.h"
#include "editor/project/workspace.h"

#include <algorithm>
#include <iterator>

namespace tidepool {

void TextSubject::endGesture(bool isKept)
{
    if (m_gesture && !isKept)
        m_gesture->cancel();
    m_gesture.reset();
    m_isInGesture = false;
}

std::vector<Referent> TextSubject::referentsOf(const Type& type) const
{
    std::vector<Referent> referents = Subject::referentsOf(type);
    if (type.isAssetHandle && type.name == "Texture")
        std::ranges::move(undeclaredImageChoices(workspace().documents()), std::back_inserter(referents));
    return referents;
}

std::optional<std::string> TextSubject::textAfter(const authoring::LiteralWriter& literals,
                                                  const WrittenField& field, const FieldEdit& edit)
{
    const Former& former = field.former;
    std::string formerPart;
    const auto watched = [&](const Former& part) {
        formerPart = part.written;
        return edit.change(part);
    };
    std::optional<Replacement> replacement = FieldEdit{edit.path, watched}.replacementIn(former);
    if (!replacement)
        return former.written.empty() ? std::nullopt : std::optional<std::string>(former.written);

    Value after(former.value);
    assignAtPath(*after.type(), after.bytes(), edit.path, replacement->value);
    if (replacement->written.empty() && areIdentical(after.view(), field.fallback))
        return std::nullopt;
    // A number that is typed over a constant of the same worth still replaces it.
    if (replacement->written.empty() && isFormula(formerPart, *replacement->value.type()))
        replacement->written = literals.write(replacement->value.view());

    // A field that a struct's text left out joins it, and the others stay as they are written.
    const bool joinsText = !former.written.empty() && !edit.path.empty() && formerPart.empty();
    if (joinsText) {
        const std::string part =
            replacement->written.empty() ? literals.write(replacement->value.view()) : replacement->written;
        return authoring::withPart(literals, former.written, after.view(), edit.path, part);
    }
    const std::string text = former.written.empty()
                                 ? literals.write(after.view())
                                 : literals.rewrite(former.written, former.value, after.view());
    return replacement->written.empty()
               ? text
               : authoring::withPart(literals, text, after.view(), edit.path, replacement->written);
}

bool TextSubject::perform(const QString& title, const Edit& edit, const Edit& prepare)
{
    const Edits edits = prepare ? Edits{prepare, edit} : Edits{edit};
    if (!m_isInGesture)
        return workspace().editing().perform(title, edits);
    if (!m_gesture)
        m_gesture.emplace(workspace().editing(), title);
    return m_gesture->update(edits);
}

} // namespace tidepool
