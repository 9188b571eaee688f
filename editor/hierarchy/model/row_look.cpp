#include "editor/hierarchy/model/row_look.h"

#include "editor/project/source_link.h"
#include "editor/theme/icons.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Code that has had errors ever since the game was opened is unread, which says nothing against a scene.
bool hasRead(const authoring::SceneReader& reader, const authoring::Document& document)
{
    return findFileAt(*reader.program().sources, document.path).has_value();
}

void listComponents(const authoring::SceneReader& reader, const authoring::Node& node, RowLook& look)
{
    QStringList names;
    for (const authoring::Layer& layer : node.layers()) {
        for (const authoring::Entry& entry : layer.block->entries) {
            const QString name = toQString(lastPartOf(entry.name));
            names << name;
            const std::optional<ComponentId> id =
                reader.vocabulary().findComponent(layer.source.prefab->scope, entry.name);
            if (!id) {
                if (hasRead(reader, *layer.source.document))
                    look.problems << QString("%1 is not a component.").arg(toQString(entry.name));
                continue;
            }
            for (const authoring::FieldText& field : entry.fields) {
                if (!reader.program()[*id].type->findField(field.name))
                    look.problems << QString("%1 has no field %2.").arg(name, toQString(field.name));
            }
        }
    }
    names.removeDuplicates();
    look.problems.removeDuplicates();
    look.detail = names.join(", ");
}

} // namespace

QString RowLook::toolTip() const
{
    QStringList lines = QStringList{detail, note, origin} + problems;
    lines.removeAll(QString());
    return lines.join('\n');
}

RowLook authoredLookOf(const authoring::SceneReader& reader, const authoring::Node& node)
{
    RowLook look{RowLook::Kind::Entity, icon("box", colors().matchEntity), toQString(node.path().name())};
    const std::string& base = node.declaration().block->base;
    if (!base.empty()) {
        look.kind = RowLook::Kind::Instance;
        look.icon = icon("boxes", colors().accent);
        look.figure = toQString(lastPartOf(base));
        look.origin = QString("An instance of the prefab %1.").arg(toQString(base));
    }
    if (node.isInherited()) {
        look.kind = RowLook::Kind::Inherited;
        look.icon = icon(base.empty() ? "box" : "boxes", colors().faintAccent);
        look.origin =
            QString("Part of the prefab %1.").arg(toQString(node.declaration().source.prefab->name));
    }
    if (node.lacksBase())
        look.problems
            << QString("%1 is missing, or is a prefab that would hold itself.").arg(toQString(base));
    if (node.path().isRoot()) {
        const authoring::Document& file = *node.source().document;
        const QString fileName = pathText(file.path.filename());
        look.icon = icon("collection", colors().accent);
        look.origin = QString("Written in %1.").arg(fileName);
        if (file.outline.brokenLine)
            look.problems << QString("%1 has a syntax error on line %2.")
                                 .arg(fileName, QString::number(*file.outline.brokenLine));
    }
    listComponents(reader, node, look);
    return look;
}

} // namespace tidepool
