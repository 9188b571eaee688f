#include "editor/inspector/fields/grid_editor.h"

#include "core/ecs/values/grid.h"
#include "core/ecs/values/printing.h"
#include "editor/inspector/fields/folding_editor.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QGridLayout>
#include <QToolButton>

#include <algorithm>
#include <cstring>
#include <limits>

namespace tidepool {
namespace {

constexpr int cellsAcross = 5;

class GridEditor final : public FoldingEditor {
public:
    explicit GridEditor(const FieldSpec& spec)
        : FoldingEditor(spec, false), m_zero(Value::zero(*spec.type->element))
    {
        addToRow(m_summary, 1);
    }

private:
    void displayRow(const Shown& shown) override
    {
        const ValueView value = shown.value();
        const GridPoint size = GridReader(value).size();
        QStringList axes;
        for (std::size_t axis = 0; axis < value.type->key->length; ++axis)
            axes << (size[axis] > 0 ? QString::number(size[axis]) : "open");
        m_summary->setText(axes.join(" × "));
    }

    void displayBody(const Shown& shown) override
    {
        const ValueView value = shown.value();
        if (!m_cellRow)
            makeBody();
        const GridReader grid(value);
        for (std::size_t axis = 0; axis < m_position.size(); ++axis)
            fitAxis(axis, grid.size()[axis]);

        for (int i = 0; i < cellsAcross * cellsAcross; ++i) {
            const GridPoint point = pointOf(i);
            QToolButton& cell = *m_cells[i];
            const QString text = toQString(printValue(cellAt(grid, point))).left(40);
            cell.setText(escapeMnemonics(cell.fontMetrics().elidedText(text, Qt::ElideRight, 40)));
            cell.setChecked(point == m_position);
            cell.setVisible(grid.contains(point));
        }
        m_positionRow->display(Shown(Value::of(*value.type->key, m_position).view()));
        m_cellRow->display(Shown(cellAt(grid, m_position)));
    }

    void makeBody()
    {
        auto* table = new QGridLayout;
        table->setContentsMargins(28, 0, 0, 2);
        table->setSpacing(2);
        for (int i = 0; i < cellsAcross * cellsAcross; ++i) {
            auto* cell = m_cells.emplace_back(new QToolButton);
            cell->setObjectName(QString("cell %1 %2").arg(i % cellsAcross).arg(i / cellsAcross));
            cell->setCheckable(true);
            cell->setFocusPolicy(Qt::ClickFocus);
            cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            setLook(cell, "cell");
            connect(cell, &QToolButton::clicked, this, [this, i] {
                m_position = pointOf(i);
                displayBody(shown());
            });
            table->addWidget(cell, i / cellsAcross, i % cellsAcross);
        }

        FieldSpec position = spec().child("position", *spec().type->key, [this](const FieldEdit& edit) {
            const Value moved = edit.appliedTo(Value::of(*spec().type->key, m_position).view());
            std::memcpy(m_position.data(), moved.bytes(), moved.type()->size);
            displayBody(shown());
        });
        position.context = &m_navigation;
        m_positionRow = makeFieldEditor(position);
        m_cellRow = makeFieldEditor(spec().child("cell", *m_zero.type(), [this](const FieldEdit& edit) {
            commit([edit, position = m_position](const Former& former) -> Replacement {
                Value grid(former.value);
                const Type& type = *grid.type()->element;
                if (std::byte* cell = GridWriter(*grid.type(), grid.bytes()).claim(position))
                    assignValue(type, cell, edit.appliedTo({&type, cell}).bytes());
                return {std::move(grid)};
            });
        }));
        body().addLayout(table);
        body().addWidget(m_positionRow);
        body().addWidget(m_cellRow);
    }

    /// Keeps the position inside the grid, and the table around the position.
    void fitAxis(std::size_t axis, int size)
    {
        constexpr int reach = std::numeric_limits<int>::max() - cellsAcross;
        m_position[axis] = size > 0 ? std::clamp(m_position[axis], 0, size - 1)
                                    : std::clamp(m_position[axis], -reach, reach);
        m_corner[axis] = std::clamp(m_corner[axis], m_position[axis] - (cellsAcross - 1), m_position[axis]);
    }

    GridPoint pointOf(int cell) const
    {
        return {m_corner[0] + cell % cellsAcross, m_corner[1] + cell / cellsAcross, m_position[2]};
    }

    ValueView cellAt(const GridReader& grid, GridPoint point) const
    {
        const std::byte* cell = grid.find(point);
        return cell ? ValueView{m_zero.type(), cell} : m_zero.view();
    }

    /// Moving about the grid changes nothing, so it works while the values are read-only too.
    FieldContext m_navigation{.isEditable = true};
    Value m_zero;
    GridPoint m_position{};
    GridPoint m_corner{};
    QLabel* m_summary = new ElidedLabel({}, "faint");
    std::vector<QToolButton*> m_cells;
    FieldEditor* m_positionRow = nullptr;
    FieldEditor* m_cellRow = nullptr;
};

} // namespace

FieldEditor* makeGridEditor(const FieldSpec& spec)
{
    return new GridEditor(spec);
}

} // namespace tidepool
