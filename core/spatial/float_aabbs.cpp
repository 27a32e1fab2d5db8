#include "core/spatial/float_aabbs.h"

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/spatial/float_aabbs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

void sieveLanes(const float* minX, const float* minZ, const float* maxX, const float* maxZ,
                std::span<const FloatAabbs::Probe> probes, std::uint16_t* met) {
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::CappedTag<float, FloatAabbs::longestRun> lanes;
    for (const auto& [box, runs] : probes) {
        std::uint32_t all = 0;
        for (std::size_t half = 0; half < runs.size(); ++half) {
            std::uint32_t bits = 0;
            for (std::size_t done = 0; done < FloatAabbs::longestRun; done += hn::Lanes(lanes)) {
                const std::size_t at = runs[half].first + done;
                const auto alongX = hn::And(hn::Le(hn::LoadU(lanes, minX + at), hn::Set(lanes, box.maxX)),
                                            hn::Ge(hn::LoadU(lanes, maxX + at), hn::Set(lanes, box.minX)));
                const auto alongZ = hn::And(hn::Le(hn::LoadU(lanes, minZ + at), hn::Set(lanes, box.maxZ)),
                                            hn::Ge(hn::LoadU(lanes, maxZ + at), hn::Set(lanes, box.minZ)));
                std::array<std::uint8_t, 8> bytes{};
                hn::StoreMaskBits(lanes, hn::And(alongX, alongZ), bytes.data());
                bits |= std::uint32_t{bytes[0]} << done;
            }
            all |= (bits & ((1U << runs[half].count) - 1)) << (half * FloatAabbs::longestRun);
        }
        *met++ = static_cast<std::uint16_t>(all);
    }
}

} // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(sieveLanes);

void FloatAabbs::sieve(std::span<const Probe> probes, std::uint16_t* met) const {
    HWY_DYNAMIC_DISPATCH(sieveLanes)(minX_.data(), minZ_.data(), maxX_.data(), maxZ_.data(), probes, met);
}

} // namespace carom
#endif
