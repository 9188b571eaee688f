#pragma once

#include "core/lang/check/body.h"

/// One line of a prefab's block: a component, or an edge.
namespace tidepool::checker {

/// Its component, or its relationship if it has a target. Null after a mistake.
const TypeSymbol* resolveEntry(Context& context, PrefabSymbol& prefab,
                               const syntax::PrefabComponent& written);

/// Works out the values of its fields. Those with a mistake are left out.
void readFields(Body& body, const syntax::PrefabComponent& written, PrefabBlock::Entry& entry);

} // namespace tidepool::checker
