#include "core/authoring/refusal.h"
#include "editor/project/play/world_writer.h"

namespace tidepool {
namespace {

[[noreturn]] void refuseLiveEdges()
{
    throw authoring::Refusal("The edges of a running game cannot be changed yet.");
}

} // namespace

void WorldWriter::link(EntityRef, ComponentId, Entity)
{
    refuseLiveEdges();
}
void WorldWriter::retarget(EntityRef, ComponentId, Entity, Entity)
{
    refuseLiveEdges();
}
void WorldWriter::unlink(EntityRef, ComponentId, Entity)
{
    refuseLiveEdges();
}
void WorldWriter::setEdgeField(EntityRef, ComponentId, Entity, const FieldPath&, ValueView)
{
    refuseLiveEdges();
}

} // namespace tidepool
