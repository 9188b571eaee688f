#include "editor/inspector/subjects/subject.h"

#include "core/authoring/refusal.h"
#include "core/ecs/values/carrying.h"
#include "core/lang/program/place_field.h"
#include "editor/inspector/subjects/asset_choices.h"
#include "editor/inspector/subjects/defaults_subject.h"
#include "editor/inspector/subjects/live_subject.h"
#include "editor/inspector/subjects/scene_subject.h"
#include "editor/project/edges/link_menu.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <map>
#include <set>

namespace tidepool {
namespace {

/// The type that another compilation has by the same name, among all that its components and singletons hold.
const Type* namesakeIn(const Program& program, const Type& type)
{
    std::vector<const Type*> pending;
    for (const Program::Component& component : program.components)
        pending.push_back(component.type);
    for (const Program::Singleton& singleton : program.singletons)
        pending.push_back(singleton.type);
    std::set<const Type*> seen{nullptr};
    while (!pending.empty()) {
        const Type* next = pending.back();
        pending.pop_back();
        if (!seen.insert(next).second)
            continue;
        if (next->name == type.name)
            return next;
        pending.insert(pending.end(), {next->element, next->key});
        for (const Field& field : next->fields)
            pending.push_back(field.type);
    }
    return nullptr;
}

} // namespace

NameScope Subject::scope() const
{
    const authoring::PrefabSource scene =
        m_workspace.documents().draft().findPrefab(m_workspace.scene().name());
    return scene ? scene.prefab->scope : NameScope();
}

Vocabulary::Evaluation Subject::evaluate(std::string_view expression, const Type& type) const
{
    const Vocabulary& vocabulary = m_workspace.reader().vocabulary();
    const Type* declared = type.kind <= TypeKind::Char ? &type : namesakeIn(vocabulary.program(), type);
    Vocabulary::Evaluation evaluation =
        declared ? vocabulary.evaluate(scope(), expression, *declared) : Vocabulary::Evaluation();
    if (evaluation.value.type())
        evaluation.value = carriedOver(evaluation.value.view(), type);
    if (!evaluation.value.type() && evaluation.error.empty())
        evaluation.error = "the code has changed since the game started";
    return evaluation;
}

std::string Subject::write(ValueView value) const
{
    const NameScope where = scope();
    return authoring::LiteralWriter(m_workspace.reader().vocabulary(), where).write(value);
}

Caption Subject::captionFor(const Selectable& entity) const
{
    if (std::holds_alternative<authoring::EntityPath>(entity))
        return {Caption::Kind::MatchEntity, entityNameOf(m_workspace, entity), {}};
    const EntityRef live = std::get<EntityRef>(entity);
    Caption caption = captionOf(m_workspace.game().report(), live).value_or(Caption());
    caption.name += ' ' + idText(live.entity);
    return caption;
}

Entity Subject::handleOf(const Selectable&, const Type&) const
{
    throw authoring::Refusal("Only a scene or a running game can refer to an entity.");
}

Referent Subject::referentFor(const Selectable& entity, const Type& type) const
{
    const Caption caption = captionFor(entity);
    return {caption.name, caption.detail, {}, {.change = setTo(Value::of(type, handleOf(entity, type)))}};
}

std::optional<Referent> Subject::describe(ValueView reference) const
{
    if (reference.type->isAssetHandle) {
        const NamedAsset* asset = findAsset(reference);
        return asset ? std::optional(assetChoiceFor(program(), *asset)) : std::nullopt;
    }
    const std::optional<Selectable> target = targetOf(reference);
    if (!target)
        return std::nullopt;
    const Caption caption = captionFor(*target);
    return Referent{caption.name, caption.detail, caption.icon()};
}

std::vector<Referent> Subject::referentsOf(const Type& type) const
{
    std::vector<Referent> referents;
    referents.reserve(type.assets.size());
    for (const NamedAsset& asset : type.assets)
        referents.push_back(assetChoiceFor(program(), asset));
    return referents;
}

void Subject::follow(ValueView reference)
{
    if (const std::optional<Selectable> target = targetOf(reference))
        m_workspace.selection().select(m_workspace.scene().itemOf(*target));
}

void Subject::pick(const Type& type, const std::function<void(FieldEdit)>& receive)
{
    if (m_workspace.picking().isActiveFor(&m_asker)) {
        m_workspace.picking().cancel();
        return;
    }
    m_workspace.picking().begin(&m_asker, [this, kind = type.kind, receive](const Selectable& entity) {
        if (std::optional<FieldEdit> edit = editFor(entity, builtin::type(kind)))
            receive(std::move(*edit));
    });
}

std::optional<FieldEdit> Subject::editFor(const Selectable& entity, const Type& type)
{
    try {
        return referentFor(entity, type).edit;
    } catch (const authoring::Refusal& why) {
        tell(toQString(why.what()));
        return std::nullopt;
    }
}

std::optional<Selectable> Subject::chosenIn(const FieldEdit& choice, const Type& relationship) const
{
    const Value none = Value::defaultOf(*relationship.fields.front().type);
    return targetOf(choice.change({none.view()}).value.view());
}

std::vector<Referent> Subject::newTargetsFor(const Type& relationship) const
{
    std::map<Selectable, std::size_t> sourceCounts;
    for (const Edge& edge : edgesAt({relationship.name}))
        ++sourceCounts[edge.target];
    const std::size_t all = sources().size();
    std::vector<Referent> referents = referentsOf(*relationship.fields.front().type);
    std::erase_if(referents, [&](const Referent& referent) {
        const auto linked = sourceCounts.find(chosenIn(referent.edit, relationship).value_or(Selectable()));
        return linked != sourceCounts.end() && linked->second == all;
    });
    return referents;
}

void Subject::link(const Type& relationship, const FieldEdit& choice)
{
    if (const std::optional<Selectable> target = chosenIn(choice, relationship))
        linkEdges(m_workspace, edgesTo(*target, relationship.name, sources()));
    else
        tell("That entity does not exist now.");
}

void Subject::retarget(const SectionKey& edge, const Type& relationship, const FieldEdit& choice)
{
    const Value none = Value::defaultOf(*relationship.fields.front().type);
    if (const std::optional<Selectable> target = chosenIn(choice, relationship))
        retargetEdges(m_workspace, edgesAt(edge), *target);
    else if (choice.change({none.view()}).value.view().as<Entity>().isNull())
        unlink(edge);
    else
        tell("That entity does not exist now.");
}

void Subject::unlink(const SectionKey& edges)
{
    unlinkEdges(m_workspace, edgesAt(edges));
}

void Subject::tell(const QString& sentence)
{
    m_workspace.tell(sentence);
}

bool needsTransform(const Program& program, ComponentId added, std::span<const ComponentId> present)
{
    // What `basics` declares is drawn or moved at its entity's Transform.
    const Type& type = *program[added].type;
    return namespaceOf(type.name) == "Basics" &&
           (*program.sources)[type.declaredAt.file].origin() == SourceOrigin::Package &&
           !placeFieldOf(program, present);
}

std::unique_ptr<Subject> makeSubject(Workspace& workspace)
{
    const Selectable current = workspace.selection().current();
    if (workspace.game().state() == PlayState::Stopped) {
        if (std::holds_alternative<authoring::EntityPath>(current))
            return std::make_unique<SceneSubject>(workspace, workspace.selection().paths());
        const auto* singleton = std::get_if<SingletonRef>(&current);
        if (singleton && DefaultsSubject::canEdit(workspace.reader().program(), singleton->name))
            return std::make_unique<DefaultsSubject>(workspace, singleton->name);
    }
    return std::make_unique<LiveSubject>(workspace, workspace.selection().items());
}

} // namespace tidepool
