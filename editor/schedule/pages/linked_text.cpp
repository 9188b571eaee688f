#include "editor/schedule/pages/linked_text.h"

#include "editor/project/workspace.h"
#include "editor/schedule/pages/explanation.h"
#include "editor/theme/theme.h"

#include <QScrollArea>

namespace tidepool {

LinkedText::LinkedText(Workspace& workspace, const QString& name)
{
    setObjectName(name);
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setWordWrap(true);
    setMinimumWidth(1);
    setLook(this, "prose");
    connect(this, &QLabel::linkActivated, this, [this, &workspace](const QString& link) {
        workspace.reveal({m_program->sources, rangeOfLink(link)});
    });
}

void LinkedText::setProse(std::shared_ptr<const Program> program, const QString& text)
{
    m_program = std::move(program);
    setText(text);
}

QScrollArea* makeScrolledPage(QWidget* contents)
{
    auto* page = new QScrollArea;
    page->setWidgetResizable(true);
    page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page->setFocusPolicy(Qt::NoFocus);
    page->setWidget(contents);
    return page;
}

} // namespace tidepool
