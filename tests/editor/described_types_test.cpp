#include "core/ecs/values/grid.h"
#include "core/ecs/values/type_table.h"
#include "editor/inspector/fields/field_editor.h"
#include "tests/editor/open_editor.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QToolButton>

#include <cstring>

namespace tidepool {

/// Editors work from a type's description alone, with no game behind them.
class DescribedTypesTest : public QObject {
    Q_OBJECT

    /// An editor in a window of its own, over a value that takes its edits.
    struct Bench {
        explicit Bench(const Type& type) : value(Value::zero(type))
        {
            const auto commit = [this](const FieldEdit& edit) {
                value = edit.appliedTo(value.view());
                editor->display(Shown(value.view()));
            };
            editor.reset(makeFieldEditor(
                {.context = &context, .type = &type, .address = "it", .depth = 1, .commit = commit}));
            editor->display(Shown(value.view()));
            editor->resize(320, 320);
            editor->show();
        }

        QLineEdit* field(const QString& address, const QString& axis = {}) const
        {
            return editor->findChild<QWidget*>(address)->findChild<QLineEdit*>(axis);
        }

        FieldContext context{.isEditable = true};
        Value value;
        std::unique_ptr<FieldEditor> editor;
    };

    TypeTable m_types;

private slots:
    void anOptionalIsGivenAValueAndLosesIt()
    {
        const Bench bench(m_types.optionalOf(builtin::type(TypeKind::Int)));
        QVERIFY(activate(bench.editor.get()));
        auto* hasValue = bench.editor->findChild<QCheckBox*>();
        click(hasValue, QPoint(8, hasValue->height() / 2));
        enter(bench.field("it.value"), "4");
        QVERIFY(bench.value.view().field(0).as<bool>());
        QCOMPARE(bench.value.view().field(1).as<int>(), 4);

        click(hasValue, QPoint(8, hasValue->height() / 2));
        QVERIFY(!bench.value.view().field(0).as<bool>());
        QVERIFY(!bench.field("it.value")->isVisible());
    }

    void aGridCellIsChosenAndEdited()
    {
        const Bench bench(m_types.gridOf(builtin::type(TypeKind::Int), 2));
        QVERIFY(activate(bench.editor.get()));
        click(bench.editor->findChild<QToolButton*>("fold"));
        auto* cell = bench.editor->findChild<QToolButton*>("cell 2 1");
        click(cell);
        enter(bench.field("it.cell"), "7");
        QCOMPARE(cell->text(), "7");
        enter(bench.field("it.position", "x"), "-40");
        enter(bench.field("it.cell"), "8");

        const GridReader grid(bench.value.view());
        QCOMPARE((ValueView{nullptr, grid.find({2, 1, 0})}.as<int>()), 7);
        QCOMPARE((ValueView{nullptr, grid.find({-40, 1, 0})}.as<int>()), 8);
    }

    void editingAGridCellLeavesTheOthersAsTheyAreByThen()
    {
        Bench bench(m_types.gridOf(builtin::type(TypeKind::Int), 2));
        QVERIFY(activate(bench.editor.get()));
        click(bench.editor->findChild<QToolButton*>("fold"));
        // As a running game does, or another of the selected entities has it: the editor has not shown this.
        const int unseen = 5;
        std::memcpy(GridWriter(*bench.value.type(), bench.value.bytes()).claim({3, 3, 0}), &unseen,
                    sizeof unseen);
        enter(bench.field("it.cell"), "7");

        const GridReader grid(bench.value.view());
        QCOMPARE((ValueView{nullptr, grid.find({0, 0, 0})}.as<int>()), 7);
        QCOMPARE((ValueView{nullptr, grid.find({3, 3, 0})}.as<int>()), unseen);
    }
};

TIDEPOOL_TEST(DescribedTypesTest)

} // namespace tidepool

#include "described_types_test.moc"
