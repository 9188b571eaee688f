#pragma once

#include "core/lang/vocabulary.h"
#include "editor/inspector/fields/field_edit.h"
#include "editor/project/selection.h"

#include <QIcon>
#include <QSet>

namespace tidepool {

/// One of the things that a reference may be set to.
struct Referent {
    QString name;
    QString detail;
    QIcon icon;
    FieldEdit edit;
};

/// Whoever has the values that editors show. As it is, it knows no code, entities or assets.
class FieldHost {
public:
    virtual ~FieldHost() = default;

    virtual Vocabulary::Evaluation evaluate(std::string_view, const Type&) const
    {
        return {.error = "no code is open"};
    }
    /// A value as Tide. Throws authoring::Refusal.
    virtual std::string write(ValueView) const { return {}; }

    /// The edits between these two are one step. Each of them starts from the values before the first.
    virtual void beginGesture() {}
    virtual void endGesture(bool /*isKept*/) {}

    /// For an entity or an asset. Nothing for one that does not exist.
    virtual std::optional<Referent> describe(ValueView) const { return std::nullopt; }
    virtual std::vector<Referent> referentsOf(const Type&) const { return {}; }
    /// Selects an entity.
    virtual void follow(ValueView) {}
    /// Asks the user to click an entity in the viewport.
    virtual void pick(const Type&, const std::function<void(FieldEdit)>&) {}
    /// Sets a field of that type to the entity. Nothing if it cannot hold it, which the user is told.
    virtual std::optional<FieldEdit> editFor(const Selectable&, const Type&) { return std::nullopt; }

    /// Says in a sentence why something was not done.
    virtual void tell(const QString&) {}
};

/// What all the editors of one inspector share. It outlives them.
struct FieldContext {
    static FieldHost& noHost()
    {
        static FieldHost none;
        return none;
    }

    FieldHost* host = &noHost();
    bool isEditable = false;
    /// Whether the values are in files, which cannot hold all that a running game can.
    bool isText = false;
    int maxPlayers = 1;
    /// Counts the subjects that have been shown, so that another's value is not taken for a change.
    int subjectNumber = 0;
    /// The addresses of the folds that are not as they start.
    QSet<QString> toggledFolds;
};

} // namespace tidepool
