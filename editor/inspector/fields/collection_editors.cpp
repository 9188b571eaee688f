#include "editor/inspector/fields/collection_editors.h"

#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/printing.h"
#include "core/ecs/values/type_table.h"
#include "core/runtime/inspection/live_edits.h"
#include "editor/inspector/fields/number_field.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

constexpr int rowsPerPage = 12;

/// Chooses which rows of a long collection are shown.
class Pager final : public QWidget {
public:
    explicit Pager(std::function<void()> onTurn)
        : m_onTurn(std::move(onTurn)),
          m_start(new NumberField(builtin::type(TypeKind::Int), true,
                                  [this](const Value& row) { turnTo(row.view().as<int>()); }))
    {
        m_start->setFixedWidth(72);
        QBoxLayout* row = makeRow(this);
        row->addStretch();
        row->addWidget(makeLabel("From row", "faint"));
        row->addWidget(m_start);
        for (const int rows : {-rowsPerPage, rowsPerPage}) {
            QAction* turn = rows < 0 ? makeAction(icon("chevron-left"), "Previous rows", {}, this)
                                     : makeAction(icon("chevron-right"), "Next rows", {}, this);
            connect(turn, &QAction::triggered, this, [this, rows] { turnTo(m_first + rows); });
            row->addWidget(makeToolButton(turn));
        }
    }

    /// The first row to show.
    int fit(int count)
    {
        m_first = std::clamp(m_first, 0, std::max(count - rowsPerPage, 0));
        m_start->display(Value::of(builtin::type(TypeKind::Int), m_first).view());
        setVisible(count > rowsPerPage);
        return m_first;
    }

private:
    void turnTo(int first)
    {
        m_first = first;
        m_onTurn();
    }

    std::function<void()> m_onTurn;
    NumberField* m_start;
    int m_first = 0;
};

class CollectionEditor : public FoldingEditor {
protected:
    struct Item {
        /// Tells it from the others. An item keeps its row, and so its focus, while it is on the page.
        QString name;
        ValueView value;
        std::function<FieldEditor*()> makeRow;
    };

    explicit CollectionEditor(const FieldSpec& spec) : FoldingEditor(spec, false)
    {
        addToRow(m_summary, 1);
        body().addWidget(m_pager);
    }

    virtual int countOf(ValueView value) const = 0;
    virtual std::vector<Item> itemsOf(ValueView value, int first, int end) = 0;

    void displayRow(ValueView value) override
    {
        m_summary->setText(counted(countOf(value), "item", "items"));
    }

    void displayBody(ValueView value) override
    {
        const int first = m_pager->fit(countOf(value));
        QMultiHash<QString, FieldEditor*> spare = std::exchange(m_rows, {});
        int position = 0;
        for (const Item& item : itemsOf(value, first, std::min(first + rowsPerPage, countOf(value)))) {
            FieldEditor* row = spare.contains(item.name) ? spare.take(item.name) : item.makeRow();
            if (body().indexOf(row) != position) {
                body().removeWidget(row);
                body().insertWidget(position, row);
            }
            m_rows.insert(item.name, row);
            row->display(item.value);
            ++position;
        }
        qDeleteAll(spare);
    }

private:
    QLabel* m_summary = new ElidedLabel({}, "faint");
    Pager* m_pager = new Pager([this] { displayBody(shown()); });
    QMultiHash<QString, FieldEditor*> m_rows;
};

class ListEditor final : public CollectionEditor {
public:
    explicit ListEditor(const FieldSpec& spec) : CollectionEditor(spec)
    {
        if (!canResize())
            return;
        addButton("plus-lg", "Add an item", [this] {
            change([&](ListWriter list) { list.add(Value::defaultOf(*this->spec().type->element).bytes()); });
        });
    }

private:
    bool canResize() const { return spec().context->isEditable && spec().type->kind == TypeKind::List; }
    int countOf(ValueView value) const override { return ListReader(value).count(); }

    std::vector<Item> itemsOf(ValueView value, int first, int end) override
    {
        std::vector<Item> items;
        for (int i = first; i < end; ++i)
            items.push_back({QString::number(i), ListReader(value)[i], [this, i] { return makeItemRow(i); }});
        return items;
    }

    FieldEditor* makeItemRow(int index)
    {
        FieldEditor* row = makeFieldEditor(spec().part(index));
        if (canResize())
            row->addButton("x", "Remove",
                           [this, index] { change([&](ListWriter list) { list.removeAt(index); }); });
        return row;
    }

    void change(const std::function<void(ListWriter)>& edit)
    {
        Value list(shown());
        edit(ListWriter(*list.type(), list.bytes()));
        commit(std::move(list));
    }
};

/// A member of a set. Changing it would make it another member, so it is only shown.
class MemberRow final : public FieldEditor {
public:
    explicit MemberRow(const FieldSpec& spec) : FieldEditor(spec) { addToRow(m_text, 1); }
    void display(ValueView value) override { m_text->setText(toQString(printValue(value))); }

private:
    QLabel* m_text = new ElidedLabel;
};

class MapEditor final : public CollectionEditor {
public:
    explicit MapEditor(const FieldSpec& spec)
        : CollectionEditor(spec), m_newKey(Value::defaultOf(*spec.type->key))
    {}

private:
    bool isSet() const { return spec().type->kind == TypeKind::Set; }
    int countOf(ValueView value) const override { return MapReader(value).count(); }

    void displayBody(ValueView value) override
    {
        CollectionEditor::displayBody(value);
        if (!m_newKeyRow && spec().context->isEditable)
            addNewKeyRow();
    }

    std::vector<Item> itemsOf(ValueView value, int first, int end) override
    {
        std::vector<Item> items;
        const MapReader map(value);
        std::int64_t cursor = 0;
        for (int i = 0; i < end; ++i) {
            const std::optional<MapEntry> entry = map.next(cursor);
            if (!entry || i < first)
                continue;
            const QString name = toQString(printValue(entry->key));
            items.push_back({name, isSet() ? entry->key : entry->value,
                             [this, name, key = entry->key] { return makeEntryRow(name, Value(key)); }});
        }
        return items;
    }

    FieldEditor* makeEntryRow(const QString& name, const Value& key)
    {
        const auto commitValue = [this, key](const FieldPath& path, const Value& part) {
            change([&](MapWriter map) {
                if (std::byte* value = map.claim(key.bytes()))
                    assignAtPath(*spec().type->element, value, path, part);
            });
        };
        FieldEditor* row = isSet() ? new MemberRow(spec().child({}, *key.type(), {}))
                                   : makeFieldEditor(spec().child(name, *spec().type->element, commitValue));
        if (spec().context->isEditable)
            row->addButton("x", "Remove",
                           [this, key] { change([&](MapWriter map) { map.remove(key.bytes()); }); });
        return row;
    }

    void addNewKeyRow()
    {
        m_newKeyRow = makeFieldEditor(
            spec().child("new", *m_newKey.type(), [this](const FieldPath& path, const Value& part) {
                assignAtPath(*m_newKey.type(), m_newKey.bytes(), path, part);
                m_newKeyRow->display(m_newKey.view());
            }));
        QToolButton* add = m_newKeyRow->addButton(
            "plus-lg", "Add", [this] { change([&](MapWriter map) { map.add(m_newKey.bytes()); }); });
        // Taking the focus makes a key that is still being typed count.
        add->setFocusPolicy(Qt::StrongFocus);
        m_newKeyRow->display(m_newKey.view());
        body().addWidget(m_newKeyRow);
    }

    void change(const std::function<void(MapWriter)>& edit)
    {
        Value map(shown());
        edit(MapWriter(*map.type(), map.bytes()));
        commit(std::move(map));
    }

    Value m_newKey;
    FieldEditor* m_newKeyRow = nullptr;
};

} // namespace

FieldEditor* makeListEditor(const FieldSpec& spec)
{
    return new ListEditor(spec);
}

FieldEditor* makeMapEditor(const FieldSpec& spec)
{
    return new MapEditor(spec);
}

} // namespace tidepool
