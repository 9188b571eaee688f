#pragma once

#include "editor/inspector/fields/field_context.h"

#include <QLocale>

namespace tidepool {

/// What was typed into a number's field, understood.
struct NumberEntry {
    /// Empty if there is a problem.
    ValueChange change;
    QString problem;
};

/// Takes a number; a sum such as `1/3`; a change such as `*=2`; `L(a,b)`, which spreads a selection
/// from a to b; `R(a,b)`, which scatters it; or a constant expression of Tide, which stays as written.
///
/// The field shows `unit` where Tide has 1, as it shows degrees for radians.
NumberEntry readNumberEntry(const QString& typed, const Type& type, const QLocale& locale,
                            const FieldHost& host, double unit = 1);

} // namespace tidepool
