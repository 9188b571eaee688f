#include "core/runtime/history/understudy.h"

namespace tidepool {

Match& Understudy::onTheWay(const MatchSnapshot& keyframe, int tick)
{
    const std::shared_ptr<GameCode>& code = keyframe.world.code();
    if (!m_stage || m_stage->host.code() != code || m_stage->host.fault())
        m_stage.reset(new Stage{{code, nullptr, m_keepsProvenance, nullptr},
                                {*code->program, keyframe.placed, m_threading}});
    m_stage->host.setExecutable(code->best);
    std::optional<Match>& match = m_stage->match;
    if (!match || match->tickCount() < keyframe.tick || match->tickCount() > tick)
        match.emplace(m_stage->host, m_stage->scheduler, keyframe, LocalFields::Skip);
    return *match;
}

void Understudy::forgetMatch()
{
    if (m_stage)
        m_stage->match.reset();
}

} // namespace tidepool
