#pragma once

#include "editor/project/captions.h"

#include <QSet>
#include <QWidget>

#include <functional>

class QBoxLayout;
class QToolButton;

namespace tidepool {

/// What all the editors of one inspector share. It outlives them.
struct FieldContext {
    bool isEditable = false;
    int maxPlayers = 1;
    /// Gives nothing for an entity that is not alive.
    std::function<std::optional<Caption>(EntityRef)> describe;
    std::function<void(EntityRef)> follow;
    /// The addresses of the folds that are not as they start.
    QSet<QString> toggledFolds;
};

/// Which value an editor is for, and where its edits go.
struct FieldSpec {
    /// The path leads from the editor's value to the part that changed. The other parts are not
    /// sent, since the game may have changed them since they were shown.
    using Commit = std::function<void(FieldPath, Value)>;

    FieldContext* context = nullptr;
    const Type* type = nullptr;
    /// Null for what is not a field of a record.
    const Field* field = nullptr;
    QString label;
    /// Such as `Ball.position`. It is the editor's object name.
    QString address;
    /// 0 for a whole component or singleton.
    int depth = 0;
    Commit commit;

    /// For something shown under this value.
    FieldSpec child(const QString& childLabel, const Type& childType, Commit childCommit) const;
    /// For a field of this record, or an element of this array or list.
    FieldSpec part(std::size_t index) const;
};

/// A labelled row that shows one value and edits it.
class FieldEditor : public QWidget {
public:
    /// Called as often as the value may have changed. It commits nothing, and leaves alone what
    /// the user is in the middle of.
    virtual void display(ValueView value) = 0;
    /// At the end of the row.
    void addToRow(QWidget* widget, int stretch = 0);
    QToolButton* addButton(const QString& iconName, const QString& text,
                           const std::function<void()>& onClick);

protected:
    /// With no `label` it makes a plain one.
    explicit FieldEditor(FieldSpec spec, QWidget* label = nullptr);

    const FieldSpec& spec() const { return m_spec; }
    void commit(Value value) const { m_spec.commit({}, std::move(value)); }

private:
    FieldSpec m_spec;
    QBoxLayout* m_row;
};

/// A row that folds open to more rows. Those are made only when first seen, since a value can nest
/// without end.
class FoldingEditor : public FieldEditor {
public:
    void display(ValueView value) final;

protected:
    FoldingEditor(const FieldSpec& spec, bool startsOpen);

    virtual void displayRow(ValueView value) = 0;
    /// Not called while folded.
    virtual void displayBody(ValueView value) = 0;

    ValueView shown() const { return m_shown.view(); }
    QBoxLayout& body() const;
    void setFoldable(bool isFoldable);

private:
    FoldingEditor(const FieldSpec& spec, bool startsOpen, QToolButton* fold);

    bool isOpen() const;
    void showFold();

    bool m_startsOpen;
    bool m_isFoldable = true;
    QToolButton* m_fold;
    QWidget* m_body;
    Value m_shown;
};

/// The editor that fits the spec's type.
FieldEditor* makeFieldEditor(const FieldSpec& spec);

} // namespace tidepool
