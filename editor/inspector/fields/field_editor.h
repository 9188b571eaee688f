#pragma once

#include "editor/inspector/fields/field_context.h"
#include "editor/inspector/fields/shown.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace tidepool {

class TextField;

/// Stands for values that differ.
inline constexpr auto mixedMark = "—";

/// Which value an editor is for, and where its edits go.
struct FieldSpec {
    using Commit = std::function<void(FieldEdit)>;
    static constexpr int usualLabelWidth = 124;

    FieldContext* context = nullptr;
    const Type* type = nullptr;
    /// Both are null for what is not a field of a record.
    const Field* field = nullptr;
    const Type* owner = nullptr;
    QString label;
    /// Such as `Ball.position`. It is the editor's object name.
    QString address;
    /// 1 for a field of a component or a singleton.
    int depth = 0;
    Commit commit;
    /// For this row and all under it. May be empty.
    std::function<void(QMenu&, const FieldSpec&, const Shown&)> fillMenu;
    /// From the component or singleton. Nothing where no path leads, as to a value in a map.
    std::optional<FieldPath> path;
    /// Its name is left out, and the value has the whole row.
    bool isBare = false;
    /// Where the values start, for this row and all under it.
    int labelWidth = usualLabelWidth;

    FieldHost& host() const { return *context->host; }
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
    void display(Shown shown);
    void setBold(bool isBold);
    /// At the end of the row.
    void addToRow(QWidget* widget, int stretch = 0);
    QToolButton* addButton(const QString& iconName, const QString& text,
                           const std::function<void()>& onClick);

protected:
    /// With no `label` it makes a plain one.
    explicit FieldEditor(FieldSpec spec, QWidget* label = nullptr);

    virtual void present(const Shown& shown) = 0;
    /// Otherwise an expression such as a constant's name gets a line of its own.
    virtual bool presentsFormula() const { return false; }

    const FieldSpec& spec() const { return m_spec; }
    const Shown& shown() const { return m_shown; }
    void commit(ValueChange change) const { m_spec.commit({.change = std::move(change)}); }
    void commit(Value value) const { commit(setTo(std::move(value))); }

    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void flashIfChanged(const Shown& next);
    void showFormula(bool isWanted);
    /// Returns what is wrong with it, or nothing.
    QString acceptExpression(const QString& typed);
    /// As Tide; empty if it cannot be written, which the user is told.
    QString expression() const;

    FieldSpec m_spec;
    Shown m_shown;
    int m_shownSubject = 0;
    QWidget* m_label;
    QBoxLayout* m_row;
    TextField* m_formula = nullptr;
};

/// A sentence under a row.
QLabel* makeFootnote(const QString& sentence, const char* look = "faint");

/// The editor that fits the spec's type.
FieldEditor* makeFieldEditor(const FieldSpec& spec);

} // namespace tidepool
