#include "editor/inspector/fields/collection_editors.h"

#include "core/authoring/expression_parts.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/printing.h"
#include "core/ecs/values/type_table.h"
#include "editor/inspector/fields/folding_editor.h"
#include "editor/inspector/fields/number_field.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>
#include <ranges>

namespace tidepool {
namespace {

constexpr int rowsPerPage = 12;

/// Chooses which rows of a long collection are shown.
class Pager final : public QWidget {
public:
    explicit Pager(std::function<void()> onTurn)
        : m_onTurn(std::move(onTurn)),
          m_start(new NumberField(builtin::type(TypeKind::Int), m_context, [this](const ValueChange& change) {
              turnTo(change({firstRow().view()}).value.view().as<int>());
          }))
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
        m_start->display(Shown(firstRow().view()));
        setVisible(count > rowsPerPage);
        return m_first;
    }

private:
    Value firstRow() const { return Value::of(builtin::type(TypeKind::Int), m_first); }

    void turnTo(int first)
    {
        m_first = first;
        m_onTurn();
    }

    FieldContext m_context{.isEditable = true};
    std::function<void()> m_onTurn;
    NumberField* m_start;
    int m_first = 0;
};

class CollectionEditor : public FoldingEditor {
protected:
    struct Item {
        /// Tells it from the others. An item keeps its row, and so its focus, while it is on the page.
        QString name;
        Shown value;
        std::function<FieldEditor*()> makeRow;
    };

    explicit CollectionEditor(const FieldSpec& spec) : FoldingEditor(spec, false)
    {
        addToRow(m_summary, 1);
        body().addWidget(m_pager);
    }

    virtual int countOf(ValueView value) const = 0;
    virtual std::vector<Item> itemsOf(const Shown& shown, int first, int end) = 0;

    /// The fewest and the most items that any of the values has.
    std::ranges::minmax_result<int> countsOf(const Shown& shown) const
    {
        return std::ranges::minmax(shown.values() | std::views::transform([this](const Value& value) {
                                       return countOf(value.view());
                                   }));
    }

    void displayRow(const Shown& shown) override
    {
        const auto [fewest, most] = countsOf(shown);
        m_summary->setText((fewest == most ? QString() : QString("%1 to ").arg(fewest)) +
                           counted(most, "item", "items"));
    }

    void displayBody(const Shown& shown) override
    {
        const int count = countsOf(shown).min;
        const int first = m_pager->fit(count);
        QMultiHash<QString, FieldEditor*> spare = std::exchange(m_rows, {});
        int position = 0;
        for (const Item& item : itemsOf(shown, first, std::min(first + rowsPerPage, count))) {
            FieldEditor* row = spare.contains(item.name) ? spare.take(item.name) : item.makeRow();
            placeIn(body(), row, position);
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
            commit([this](const Former& former) -> Replacement {
                const Value item = Value::defaultOf(*former.value.type->element);
                Value list(former.value);
                ListWriter(*list.type(), list.bytes()).add(item.bytes());
                const std::string written =
                    former.written.empty() ? "" : this->spec().host().write(item.view());
                return {std::move(list), authoring::withItemAdded(former.written, written)};
            });
            unfold();
        });
    }

private:
    bool canResize() const { return spec().context->isEditable && spec().type->kind == TypeKind::List; }
    int countOf(ValueView value) const override { return ListReader(value).count(); }

    std::vector<Item> itemsOf(const Shown& shown, int first, int end) override
    {
        std::vector<Item> items;
        for (int i = first; i < end; ++i)
            items.push_back({QString::number(i), shown.part(i), [this, i] { return makeItemRow(i); }});
        return items;
    }

    FieldEditor* makeItemRow(int index)
    {
        FieldEditor* row = makeFieldEditor(spec().part(index));
        if (canResize())
            row->addButton("x", "Remove", [this, index] { remove(index); });
        return row;
    }

    void remove(int index)
    {
        commit([index](const Former& former) -> Replacement {
            Value list(former.value);
            ListWriter(*list.type(), list.bytes()).removeAt(index);
            return {std::move(list), authoring::withoutItem(former.written, index)};
        });
    }
};

/// A member of a set. Changing it would make it another member, so it is only shown.
class MemberRow final : public FieldEditor {
public:
    explicit MemberRow(const FieldSpec& spec) : FieldEditor(spec) { addToRow(m_text, 1); }

private:
    void present(const Shown& shown) override { m_text->setText(toQString(printValue(shown.value()))); }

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

    void displayBody(const Shown& shown) override
    {
        CollectionEditor::displayBody(shown);
        if (!spec().context->isEditable || std::exchange(m_hasLastRow, true))
            return;
        if (isSet() || !spec().context->isText)
            addNewKeyRow();
        else
            body().addWidget(makeFootnote(
                "Tide has no way to write a map's entries in a file. Fill it from code, or use a list."));
    }

    std::vector<Item> itemsOf(const Shown& shown, int first, int end) override
    {
        std::vector<Item> items;
        const MapReader map(shown.value());
        std::int64_t cursor = 0;
        for (int i = 0; i < end; ++i) {
            const std::optional<MapEntry> entry = map.next(cursor);
            if (!entry || i < first)
                continue;
            const auto hasIt = [&](const Value& other) {
                return MapReader(other.view()).find(entry->key.bytes).has_value();
            };
            if (!std::ranges::all_of(shown.values(), hasIt))
                continue;
            const QString name = toQString(printValue(entry->key));
            items.push_back({name, Shown(isSet() ? entry->key : entry->value),
                             [this, name, key = entry->key] { return makeEntryRow(name, Value(key)); }});
        }
        return items;
    }

    FieldEditor* makeEntryRow(const QString& name, const Value& key)
    {
        const auto commitValue = [this, key](const FieldEdit& edit) {
            change([this, key, edit](MapWriter map) {
                const Type& type = *spec().type->element;
                if (std::byte* value = map.claim(key.bytes()))
                    assignValue(type, value, edit.appliedTo({&type, value}).bytes());
            });
        };
        FieldEditor* row = isSet() ? new MemberRow(spec().child({}, *key.type(), [](const FieldEdit&) {}))
                                   : makeFieldEditor(spec().child(name, *spec().type->element, commitValue));
        if (spec().context->isEditable)
            row->addButton("x", "Remove",
                           [this, key] { change([key](MapWriter map) { map.remove(key.bytes()); }); });
        return row;
    }

    void addNewKeyRow()
    {
        m_newKeyRow = makeFieldEditor(spec().child("new", *m_newKey.type(), [this](const FieldEdit& edit) {
            m_newKey = edit.appliedTo(m_newKey.view());
            m_newKeyRow->display(Shown(m_newKey.view()));
        }));
        QToolButton* add = m_newKeyRow->addButton(
            "plus-lg", "Add", [this] { change([key = m_newKey](MapWriter map) { map.add(key.bytes()); }); });
        // Taking the focus makes a key that is still being typed count.
        add->setFocusPolicy(Qt::StrongFocus);
        m_newKeyRow->display(Shown(m_newKey.view()));
        body().addWidget(m_newKeyRow);
    }

    void change(const std::function<void(MapWriter)>& edit)
    {
        commit([edit](const Former& former) -> Replacement {
            Value map(former.value);
            edit(MapWriter(*map.type(), map.bytes()));
            return {std::move(map)};
        });
    }

    bool m_hasLastRow = false;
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
