/* The shim that lets C call Google Benchmark. */
extern "C" {
#include "bench/timer.h"
}

#include <benchmark/benchmark.h>

/* Keeps the result in place of printing it. */
struct RateKeeper : benchmark::BenchmarkReporter {
    bench_rate rate = {};

    bool ReportContext(const Context &) override
    {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override
    {
        const Run &run = runs.front();
        rate.cpu = static_cast<double>(run.iterations) / run.cpu_accumulated_time;
        rate.wall = static_cast<double>(run.iterations) / run.real_accumulated_time;
    }
};

bench_rate bench_measure(bench_work *work, void *context, double seconds)
{
    auto in_one_batch = [=](benchmark::State &state) {
        while (state.KeepRunningBatch(state.max_iterations)) {
            uint64_t kept = work(context, static_cast<uint64_t>(state.max_iterations));
            benchmark::DoNotOptimize(kept);
        }
    };
    benchmark::RegisterBenchmark("work", in_one_batch)->MinTime(seconds)->MeasureProcessCPUTime();

    RateKeeper keeper;
    benchmark::RunSpecifiedBenchmarks(&keeper, "work");
    benchmark::ClearRegisteredBenchmarks();
    return keeper.rate;
}

const char *bench_timer_name(void)
{
    return "Google Benchmark";
}
