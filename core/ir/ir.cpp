#include "core/ir/ir.h"

namespace tidepool::ir {

const Type& addressType()
{
    static const Type address{.kind = TypeKind::Long,
                              .name = "address",
                              .size = sizeof(void*),
                              .alignment = alignof(void*),
                              .leaves = {Leaf{&address}}};
    return address;
}

} // namespace tidepool::ir
