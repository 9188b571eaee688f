#include "core/lang/check/prefabs/nesting_order.h"

#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/prefab_problems.h"

namespace tidepool::checker {
namespace {

/// A prefab on the way down from one that nests it.
struct NestingStep {
    PrefabSymbol* prefab;
    /// Its blocks that are yet to be looked at, the next one last.
    std::vector<const syntax::PrefabEntity*> unvisited{prefab->root};

    const syntax::PrefabEntity& takeBlock()
    {
        const syntax::PrefabEntity& block = *unvisited.back();
        unvisited.pop_back();
        for (auto child = block.children.rbegin(); child != block.children.rend(); ++child)
            unvisited.push_back(&*child);
        return block;
    }
};

void reportCircle(Context& context, std::span<const NestingStep> steps, const PrefabSymbol& base,
                  SourceRange range)
{
    const std::string& last = steps.back().prefab->root->name.text;
    context.report(problem::prefabContainsItself, range, base.root->name.text,
                   steps.back().prefab == &base ? "" : fmt::format(", by way of '{}'", last));
}

} // namespace

NestingOrder findNestingOrder(Context& context)
{
    NestingOrder order;
    std::unordered_map<const PrefabSymbol*, Progress> progress;
    std::vector<NestingStep> steps;
    const auto enter = [&](PrefabSymbol& prefab) {
        if (progress.try_emplace(&prefab, Progress::Underway).second)
            steps.push_back({&prefab});
    };
    for (PrefabSymbol& start : context.symbols.prefabs) {
        enter(start);
        while (!steps.empty()) {
            NestingStep& step = steps.back();
            if (step.unvisited.empty()) {
                progress[step.prefab] = Progress::Done;
                order.prefabs.push_back(step.prefab);
                steps.pop_back();
                continue;
            }
            const syntax::PrefabEntity& block = step.takeBlock();
            if (!block.base)
                continue;
            const Entry* entry = resolveName(context, step.prefab->site, block.base->parts, Wanted::Prefab);
            if (!entry)
                continue;
            if (const auto known = progress.find(entry->prefab);
                known != progress.end() && known->second == Progress::Underway) {
                reportCircle(context, steps, *entry->prefab, rangeOf(block.base->parts));
                continue;
            }
            order.bases.emplace(&block, entry->prefab);
            enter(*entry->prefab);
        }
    }
    return order;
}

} // namespace tidepool::checker
