#include "editor/inspector/systems_section.h"

#include "editor/project/matching.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/switching.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QToolButton>

namespace tidepool {

SystemsSection::SystemsSection(Workspace& workspace)
    : m_workspace(workspace), m_fold(new QToolButton), m_list(makeLabel({}, "prose"))
{
    m_fold->setObjectName("systemsFold");
    m_fold->setText("Systems and views");
    m_fold->setToolTip("Which of them run for this entity, and why the others do not");
    m_fold->setIcon(icon("chevron-right"));
    styleAsFold(*m_fold);
    m_list->setObjectName("systemsOfEntity");
    m_list->setTextFormat(Qt::RichText);
    m_list->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_list->setWordWrap(true);
    m_list->setMinimumWidth(1);
    m_list->setContentsMargins(6, 0, 0, 0);
    QBoxLayout* column = makeColumn(this, {}, 4);
    column->addWidget(m_fold);
    column->addWidget(m_list);

    connect(m_fold, &QToolButton::clicked, this, [this] {
        m_isOpen = !m_isOpen;
        m_fold->setIcon(icon(m_isOpen ? "chevron-down" : "chevron-right"));
        refresh();
    });
    connect(m_list, &QLabel::linkActivated, this, [this](const QString& index) {
        const SourceLink wanted = m_links.at(index.toUInt());
        m_workspace.reveal(wanted);
    });
    connect(&workspace.selection(), &Selection::changed, this, &SystemsSection::refresh);
    connect(&workspace.game(), &RunningGame::updated, this, &SystemsSection::refresh);
    connect(ThemeNews::instance(), &ThemeNews::changed, this, &SystemsSection::refresh);
    refresh();
}

void SystemsSection::refresh()
{
    const Selection& selection = m_workspace.selection();
    const std::optional<EntityRef> entity =
        selection.items().size() == 1 ? m_workspace.scene().entityOf(selection.current()) : std::nullopt;
    const std::optional<EntityShape> shape =
        entity ? shapeOf(m_workspace.game().report(), *entity) : std::nullopt;
    setHidden(!shape);
    m_list->setVisible(m_isOpen);
    if (shape && m_isOpen)
        m_list->setText(listFor(*shape));
}

QString SystemsSection::listFor(const EntityShape& shape)
{
    m_links.clear();
    const Program& program = *m_workspace.game().report().program;
    QStringList running;
    QStringList others;
    for (const auto* routines : {&program.systems, &program.views}) {
        for (const code::Routine* routine : *routines) {
            if (!routine->isPerEntity)
                continue;
            const QString remark = routine->kind == code::Routine::Kind::View ? " (view)" : "";
            if (const std::optional<Mismatch> mismatch = findMismatch(program, *routine, shape)) {
                const QString name = link(routine->displayName, routine->declaredAt, colors().text);
                others << name + remark + ' ' + link(mismatch->text, mismatch->range, colors().mutedText);
            } else {
                running << link(routine->displayName, routine->declaredAt, colors().accent) + remark;
            }
        }
    }
    const auto group = [](const QString& heading, const QStringList& lines) {
        const QString line = "<div style='margin-top:3px; margin-left:8px'>";
        return "<p style='margin-top:6px; margin-bottom:0'><b>" + heading + "</b></p>" + line +
               lines.join("</div>" + line) + "</div>";
    };
    const QString runningText = group("Run for it", running.isEmpty() ? QStringList("None") : running);
    return others.isEmpty() ? runningText : runningText + group("Do not run for it", others);
}

QString SystemsSection::link(const std::string& text, SourceRange range, const QColor& color)
{
    m_links.push_back({m_workspace.game().report().program->sources, range});
    return QString("<a href='%1' style='color:%2; text-decoration:none'>%3</a>")
        .arg(QString::number(m_links.size() - 1), color.name(), toQString(text).toHtmlEscaped());
}

} // namespace tidepool
