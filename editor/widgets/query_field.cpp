#include "editor/widgets/query_field.h"

#include "core/runtime/search/search.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>

#include <utility>

namespace tidepool {

QueryField::QueryField(const QString& placeholder)
    : m_text(makeSearchField(placeholder)), m_mistake(makeLabel({}, "mistake")), m_row(makeRow())
{
    m_text->setToolTip("A name, a component, an id, or a query such as\n"
                       "Health.value < 20 with Poisoned\n"
                       "Body.position.x > 3 or not Door.isOpen");
    m_mistake->setObjectName("queryMistake");
    m_mistake->setWordWrap(true);
    m_mistake->setMinimumWidth(1);
    m_mistake->hide();
    m_row->addWidget(m_text, 1);
    QBoxLayout* column = makeColumn(this, {}, 4);
    column->addLayout(m_row);
    column->addWidget(m_mistake);
    connect(m_text, &QLineEdit::textChanged, this, &QueryField::check);
    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        if (m_mistake->isHidden())
            emit entered();
    });
}

void QueryField::setProgram(const std::shared_ptr<const Program>& program)
{
    if (std::exchange(m_program, program) != program)
        check();
}

void QueryField::addBeside(QWidget* widget)
{
    m_row->addWidget(widget);
}

void QueryField::clear()
{
    m_text->clear();
}

void QueryField::startTyping()
{
    m_text->setFocus();
    m_text->selectAll();
}

void QueryField::check()
{
    const std::string text = m_text->text().toStdString();
    QString mistake;
    if (!m_program && !Search::isPlainWords(text))
        mistake = "A query needs code that compiles.";
    else if (const auto error = m_program ? Search(*m_program, text).error() : std::nullopt)
        mistake = toQString(error->describe());
    m_mistake->setText(mistake);
    m_mistake->setHidden(mistake.isEmpty());
    if (mistake.isEmpty() && std::exchange(m_query, m_text->text()) != m_text->text())
        emit queryChanged();
}

} // namespace tidepool
