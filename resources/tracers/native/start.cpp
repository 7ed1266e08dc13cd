// This file connects the tracer to the process: to its start, its signals and its end.

#include "tracer.h"

#include <csignal>
#include <cstdlib>
#include <sys/time.h>
#include <ucontext.h>

namespace lowbit::tracer {
namespace {

Tracer* theTracer = nullptr;
/// The time ran out while the tracer was busy, so the program must be stopped afterwards.
volatile bool isTimeOver = false;

std::uint64_t limitNamed(const char* name) {
    const char* text = std::getenv(name);
    return text && *text ? std::strtoull(text, nullptr, 10) : ~std::uint64_t{0};
}

void onSignal(int signal, siginfo_t*, void* context) {
    const bool wasInTracer = memory::inTracer;
    if (signal == SIGALRM && wasInTracer) {
        isTimeOver = true;
        return;
    }
    memory::inTracer = true;
    if (!wasInTracer) {
        const greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
        const auto rbp = static_cast<Address>(registers[REG_RBP]);
        const auto rsp = static_cast<Address>(registers[REG_RSP]);
        // After a stack overflow, rsp may be below the stack. Only rbp is valid then.
        if (Range{rsp, memory::stack.end}.contains(rbp))
            memory::stack.start = rbp;
        theTracer->addInterruptedCalls(static_cast<Address>(registers[REG_RIP]), rbp);
    }
    if (signal == SIGALRM)
        theTracer->stop("time");
    theTracer->finish("crash");
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void catchSignals() {
    // The handler needs a stack of its own, because the program's stack may have overflowed.
    static std::array<char, 1 << 18> handlerStack;
    const stack_t stack{
        .ss_sp = handlerStack.data(), .ss_flags = 0, .ss_size = handlerStack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_sigaction = onSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGALRM})
        sigaction(signal, &action, nullptr);
}

void startTimer() {
    const char* text = std::getenv("LOWBIT_TRACE_SECONDS");
    const auto microseconds = static_cast<long>(text ? std::strtod(text, nullptr) * 1e6 : 0);
    // The timer repeats, because the first signal may come while the tracer is busy.
    const itimerval timer{.it_interval = {0, 10'000},
                          .it_value = {microseconds / 1'000'000, microseconds % 1'000'000}};
    setitimer(ITIMER_REAL, &timer, nullptr);
}

/// glibc calls this function before any of the program's code, with the arguments of main().
[[gnu::constructor]] void startTracing(int, char** arguments) {
    const char* path = std::getenv("LOWBIT_TRACE");
    const char* clues = std::getenv("LOWBIT_TRACE_CLUES");
    if (!path || !clues || !unlockSites())
        return;
    memory::inTracer = true;
    // The texts of the arguments and of the environment are at the top of the stack.
    memory::stack.start = reinterpret_cast<Address>(arguments);
    memory::stack.end = reinterpret_cast<Address>(clues + std::strlen(clues));
    memory::startWatching([](Range block, bool isMoving) { theTracer->onFree(block, isMoving); });
    if (std::strlen(clues) == puzzle::mostCells)
        puzzle::size = puzzle::largestSize;
    theTracer = new Tracer({path, clues, limitNamed("LOWBIT_TRACE_WRITES"),
                            limitNamed("LOWBIT_TRACE_FROM"), limitNamed("LOWBIT_TRACE_LINES")});
    catchSignals();
    startTimer();
    memory::inTracer = false;
}

[[gnu::destructor]] void finishTracing() {
    memory::inTracer = true;
    if (theTracer)
        theTracer->finish();
    memory::inTracer = false;
}

} // namespace

extern "C" void lowbitHook(const Registers* registers, SiteIndex site) {
    memory::inTracer = true;
    if (isTimeOver)
        theTracer->stop("time");
    theTracer->onSite(site, *registers);
    memory::inTracer = false;
}

} // namespace lowbit::tracer
