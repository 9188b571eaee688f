#pragma once

#include "tests/bench/workloads/workloads.h"

// This folder is compiled twice, with the compiler's vectorisers and without, as IS_VECTORIZED says.
// Its loops stand in anonymous namespaces, so that the linker keeps both copies.

namespace tidepool::rival {

template <bool isVectorized>
std::vector<Contender> arrayForms(WorkloadKind kind);
template <>
std::vector<Contender> arrayForms<true>(WorkloadKind kind);
template <>
std::vector<Contender> arrayForms<false>(WorkloadKind kind);

template <bool isVectorized>
std::vector<Contender> enttForms(WorkloadKind kind);
template <>
std::vector<Contender> enttForms<true>(WorkloadKind kind);
template <>
std::vector<Contender> enttForms<false>(WorkloadKind kind);

template <class Form>
Contender form(const char* name)
{
    return {name, [](std::uint32_t count) { return std::make_unique<Form>(count); }};
}

} // namespace tidepool::rival
