#include "core/lang/check/declarations/settings.h"

#include "core/ecs/values/text.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/collect_types.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/prefabs/prefabs.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/name_problems.h"

#include <algorithm>
#include <array>

namespace tidepool::checker {
namespace {

constexpr std::string_view settingPurpose = "a setting";

void readCount(Body& body, const syntax::Initializer& setting, int highest, int& result)
{
    const std::optional<int> value = evaluateInt(body, *setting.value, settingPurpose);
    if (value && (*value < 1 || *value > highest))
        body.context.report(problem::settingOutOfRange, setting.value->range, setting.name.text, highest,
                            *value);
    else if (value)
        result = *value;
}

void readTitle(Body& body, const syntax::Initializer& setting)
{
    const Value title = evaluateAs(body, *setting.value, textType(), settingPurpose);
    if (title.type())
        body.context.program.settings.title = viewOfText(title.bytes());
}

void startInPrefab(Context& context, const PrefabSymbol& prefab, SourceRange range)
{
    if (requirePlacement(context, prefab, code::WorldKind::Match, range))
        context.program.startScene = prefab.id;
}

void readStartScene(Body& body, const syntax::Initializer& setting)
{
    Context& context = body.context;
    const SourceRange range = setting.value->range;
    if (const auto name = syntax::asQualifiedName(*setting.value)) {
        const Entry* entry = resolveName(context, body.site, name->parts, Wanted::Scene);
        if (!entry)
            return;
        if (entry->prefab)
            return startInPrefab(context, *entry->prefab, range);
        const TypeSymbol* scene = context.symbols.of(typeOf(context, *entry->type, range));
        if (scene && scene->role == TypeRole::Scene) {
            context.program.startScene = ComponentId{scene->id};
            return;
        }
    }
    context.report(problem::badSetting, range, setting.name.text,
                   "the name of a scene or a prefab, without quotes");
}

void readPrediction(Body& body, const syntax::Initializer& setting)
{
    std::string written = body.context.quote(setting.value->range);
    if (written.starts_with("Prediction"))
        written.erase(0, written.find('.'));
    if (written != ".Rollback" && written != ".Delay") {
        body.context.report(problem::badSetting, setting.value->range, setting.name.text,
                            "Prediction.Rollback or Prediction.Delay");
    }
}

template <TypeKind Kind>
void readUnused(Body& body, const syntax::Initializer& setting)
{
    evaluateAs(body, *setting.value, builtin::type(Kind), settingPurpose);
}

void readUnsupported(Body& body, const syntax::Initializer& setting)
{
    body.context.reportUnsupported(setting.name.range, fmt::format("the setting '{}'", setting.name.text));
}

struct SettingRule {
    std::string_view name;
    void (*read)(Body&, const syntax::Initializer&);
};

constexpr auto settingRules = std::to_array<SettingRule>({
    {"title", readTitle},
    {"tickRate",
     [](Body& body, const syntax::Initializer& setting) {
         readCount(body, setting, 1000, body.context.program.settings.tickRate);
     }},
    {"maxPlayers",
     [](Body& body, const syntax::Initializer& setting) {
         readCount(body, setting, 65536, body.context.program.settings.maxPlayers);
     }},
    {"startScene", readStartScene},
    // These matter only between machines, or to a packaged game.
    {"hostMigration", readUnused<TypeKind::Bool>},
    {"prediction", readPrediction},
    {"appId", readUnused<TypeKind::Text>},
    {"version", readUnused<TypeKind::Text>},

    {"stats", readUnsupported},
    {"debugViews", readUnsupported},
    {"maxRewind", readUnsupported},
});

void readSetting(Body& body, const syntax::Initializer& setting)
{
    const auto& [name, range] = setting.name;
    Suggestion suggestion(body.context, name);
    for (const SettingRule& rule : settingRules) {
        if (rule.name == name)
            return rule.read(body, setting);
        if (rule.read != readUnsupported)
            suggestion.consider(rule.name);
    }
    suggestion.advise(body.context.report(problem::unknownName, range, "setting", name),
                      "the usual ones are title, tickRate, maxPlayers and startScene");
}

void reportNoScene(Context& context)
{
    const Sources& sources = *context.program.sources;
    const std::vector<FileId> files = sources.ids();
    const auto first =
        std::ranges::find(files, SourceOrigin::Game, [&](FileId file) { return sources[file].origin(); });
    context.report(problem::noScene, first == files.end() ? SourceRange{} : SourceRange{*first});
}

void startInMain(Context& context)
{
    const TypeSymbol* main = nullptr;
    const TypeSymbol* anyScene = nullptr;
    for (const TypeSymbol& symbol : context.symbols.types) {
        if (symbol.role != TypeRole::Scene)
            continue;
        anyScene = anyScene ? anyScene : &symbol;
        if (nameOf(symbol).text != "Main")
            continue;
        if (main)
            context.report(problem::secondMain, symbol.type->declaredAt, main->type->name, symbol.type->name);
        main = &symbol;
    }
    const std::deque<PrefabSymbol>& prefabs = context.symbols.prefabs;
    const auto mainPrefab =
        std::ranges::find(prefabs, "Main", [](const PrefabSymbol& each) { return each.root->name.text; });
    if (main)
        context.program.startScene = ComponentId{main->id};
    else if (mainPrefab != prefabs.end())
        startInPrefab(context, *mainPrefab, mainPrefab->root->name.range);
    else if (anyScene)
        context.report(problem::noStartScene, anyScene->type->declaredAt, anyScene->type->name);
    else if (!prefabs.empty())
        context.report(problem::noStartScene, prefabs.back().root->name.range,
                       context.program.prefabs.all.back().name);
    else
        reportNoScene(context);
}

} // namespace

void checkSettings(Context& context)
{
    std::unordered_map<std::string_view, SourceRange> given;
    for (const auto& [site, declaration] : context.symbols.settings) {
        Body body(context, site);
        for (const syntax::Initializer& setting : declaration->settings) {
            const auto& [name, range] = setting.name;
            if (const auto [earlier, isNew] = given.try_emplace(name, range); isNew)
                readSetting(body, setting);
            else
                context.report(problem::setTwice, range, name)
                    .notes.push_back({earlier->second, "it is also set here"});
        }
    }
    if (!given.contains("startScene"))
        startInMain(context);
}

} // namespace tidepool::checker
