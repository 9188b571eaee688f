#pragma once

#include "editor/inspector/fields/field_editor.h"

namespace tidepool {

/// A row that folds open to more rows. Those are made only when first seen, since a value can nest
/// without end.
class FoldingEditor : public FieldEditor {
protected:
    FoldingEditor(const FieldSpec& spec, bool startsOpen);

    virtual void displayRow(const Shown& shown) = 0;
    /// Not called while folded.
    virtual void displayBody(const Shown& shown) = 0;

    QBoxLayout& body() const;
    void setFoldable(bool isFoldable);
    void unfold();

private:
    FoldingEditor(const FieldSpec& spec, bool startsOpen, QToolButton* fold);

    void present(const Shown& shown) final;
    bool isOpen() const;
    void showFold();

    bool m_startsOpen;
    bool m_isFoldable = true;
    QToolButton* m_fold;
    QWidget* m_body;
};

} // namespace tidepool
