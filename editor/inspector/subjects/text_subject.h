#pragma once

#include "editor/inspector/subjects/subject.h"
#include "editor/project/editing.h"

namespace tidepool {

/// What subjects have in common whose values are in the game's files.
class TextSubject : public Subject {
public:
    void beginGesture() final { m_isInGesture = true; }
    void endGesture(bool isKept) override;
    std::vector<Referent> referentsOf(const Type& type) const override;

protected:
    using Subject::Subject;

    /// One field of one entity or singleton.
    struct WrittenField {
        Former former;
        /// What it has if the text leaves it out.
        ValueView fallback;
    };

    /// The expression that an edit leaves, or nothing if the field is to be left out. The path
    /// starts at the field.
    static std::optional<std::string> textAfter(const authoring::LiteralWriter& literals,
                                                const WrittenField& field, const FieldEdit& edit);

    /// A step of the history, or a try at the gesture's step.
    bool perform(const QString& title, const Edit& edit, const Edit& prepare = {});
    bool isInGesture() const { return m_isInGesture; }

private:
    bool m_isInGesture = false;
    std::optional<Editing::Gesture> m_gesture;
};

} // namespace tidepool
