#pragma once

#include "core/runtime/context.h"

namespace tidepool {

class Text;
struct HeapObject;

/// What the bridge to a game's C code needs of the runtime: `tide_host` in assets/c/bridge.c.
struct CHost {
    /// The first reason counts.
    void (*raise)(Context& context, const char* reason);
    const char* (*textOf)(const Text& text);
    void (*assignText)(Context& context, Text& text, const char* characters);
    /// Null for an empty list.
    void* (*elementsOf)(HeapObject*& list, bool isWritten);
    /// Room for one field of any run of rows, which no entity has.
    void* (*spareColumn)();
};

CHost makeCHost();

} // namespace tidepool
