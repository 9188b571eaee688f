#include "editor/declarations/rename_dialog.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/naming.h"
#include "editor/declarations/code_preview.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>

#include <algorithm>
#include <set>

namespace tidepool {
namespace {

constexpr std::size_t mostPlacesShown = 200;
constexpr std::size_t mostCaveatsShown = 4;

/// The lines that hold `places`, as they would be with `name` there, under the name of each file.
QString linesWith(const Sources& sources, std::span<const SourceRange> places, const std::string& name)
{
    QStringList lines;
    FileId file = FileId::None;
    for (auto place = places.begin(); place != places.end();) {
        const SourceFile& source = sources[place->file];
        if (std::exchange(file, place->file) != place->file)
            lines << "// " + pathText(std::filesystem::path(source.name()).filename());
        const int number = sources.locate(*place).line;
        const std::string_view line = source.line(number);
        const auto begin = static_cast<std::size_t>(line.data() - source.text().data());
        authoring::Splices splices;
        for (; place != places.end() && place->file == file && place->begin < begin + line.size(); ++place)
            splices.replace(source.text(), {place->begin, place->end}, name);
        lines << QString("%1  ").arg(number, 4) +
                     toQString(splices.appliedTo(source.text(), {begin, begin + line.size()})).trimmed();
    }
    return lines.join('\n');
}

} // namespace

RenameDialog::RenameDialog(Workspace& workspace, QWidget* parent, std::string qualifiedName)
    : EditDialog(workspace, parent, "Rename",
                 QString("Rename %1 in code and scenes").arg(toQString(qualifiedName)), "Rename"),
      m_rename{std::move(qualifiedName)},
      m_name(new QLineEdit(toQString(lastPartOf(m_rename.from)))),
      m_count(makeLabel({}, "muted")),
      m_preview(new CodePreview(10))
{
    m_name->setObjectName("name");
    m_name->selectAll();
    m_count->setObjectName("count");
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    setMinimumWidth(640);

    addCaption("New name");
    form()->addWidget(m_name);
    form()->addSpacing(4);
    form()->addWidget(m_count);
    form()->addWidget(m_preview, 1);
    m_name->setFocus();

    connect(m_name, &QLineEdit::textChanged, this, [this] { reviewSoon(); });
    connect(&workspace.documents(), &Documents::changed, this, [this] { m_renamer.reset(); });
    renamer().require(m_rename.from);
}

const authoring::Renamer& RenameDialog::renamer()
{
    if (!m_renamer)
        m_renamer = std::make_shared<const authoring::Renamer>(workspace().reader());
    return *m_renamer;
}

QString RenameDialog::review()
{
    m_rename.to = authoring::identifierFor(m_name->text().toStdString(), {});
    if (m_rename.to.empty())
        throw authoring::Refusal("Type a name.");
    renamer().check(m_rename);

    const Declaration& declaration = renamer().require(m_rename.from);
    const std::vector<SourceRange> places = renamer().placesOf(declaration);
    std::set<FileId> files;
    for (const SourceRange place : places)
        files.insert(place.file);
    m_count->setText(QString("%1 in %2")
                         .arg(counted(std::ssize(places), "place", "places"),
                              counted(std::ssize(files), "file", "files")));
    m_preview->setPlainText(linesWith(*renamer().sources(),
                                      std::span(places).first(std::min(places.size(), mostPlacesShown)),
                                      m_rename.to));

    QStringList notes;
    if (toQString(m_rename.to) != m_name->text())
        notes << QString("It will be written as %1.").arg(toQString(m_rename.to));
    const std::vector<std::string> caveats = renamer().caveatsOf(declaration);
    for (std::size_t index = 0; index < std::min(caveats.size(), mostCaveatsShown); ++index)
        notes << toQString(caveats[index]);
    if (caveats.size() > mostCaveatsShown)
        notes << QString("And %1 more.").arg(caveats.size() - mostCaveatsShown);
    return notes.join('\n');
}

bool RenameDialog::perform()
{
    const std::string newName = NameScope{std::string(namespaceOf(m_rename.from))}.qualify(m_rename.to);
    const bool wasOpen = workspace().scene().name() == m_rename.from;
    const bool wasSelected = workspace().selection().contains(SingletonRef{m_rename.from});
    const Edit rename = [&, renamer = m_renamer](authoring::SceneWriter& writer) {
        renamer->apply(writer, workspace().documents().game(), {m_rename});
        workspace().marks().follow({m_rename.from}, {newName});
    };
    if (!workspace().editing().perform("Rename " + toQString(m_rename.from), rename))
        return false;
    if (wasOpen)
        workspace().scene().open(newName);
    if (wasSelected)
        workspace().selection().select(SingletonRef{newName});
    return true;
}

} // namespace tidepool
