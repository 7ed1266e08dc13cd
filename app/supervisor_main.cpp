// Usage: supervisor PROGRAM [ARGUMENT]...
//
// On Linux, the judge (core/judge, which tests a user's solver) starts the solver through this
// small program, so that no process started by the solver is left running. If a descendant of the
// solver loses its parent, the supervisor becomes its new parent, even if the descendant has called
// setsid(). The supervisor kills all descendants when the solver ends, when the supervisor receives
// SIGTERM, or when Lowbit dies. Then the supervisor ends with the same exit status or signal as the
// solver.

#include <csignal>
#include <cstdio>
#include <cstring>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

/// Kills every direct child of this process. Returns whether there were any.
bool killChildren() {
    std::FILE* list = std::fopen("/proc/thread-self/children", "r");
    if (list == nullptr)
        return false;
    bool any = false;
    for (pid_t child = 0; std::fscanf(list, "%d", &child) == 1;)
        any |= kill(child, SIGKILL) == 0;
    std::fclose(list);
    return any;
}

/// Waits until the program has ended or SIGTERM arrives. It does not collect the program's exit
/// status yet, so that the system cannot give the program's process id to another process.
void await(pid_t program, const sigset_t& awaited) {
    siginfo_t ended{};
    while (ended.si_pid != program && sigwaitinfo(&awaited, nullptr) != SIGTERM)
        while (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0 &&
               ended.si_pid != program)
            waitpid(ended.si_pid, nullptr, 0);
}

/// Kills the program and all its descendants, and returns the program's wait status.
int killAll(pid_t program) {
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    int status = 0;
    waitpid(program, &status, 0);
    while (killChildren()) // The children of a killed process become our children, so repeat.
        for (int options = 0; waitpid(-1, nullptr, options) > 0;)
            options = WNOHANG;
    return status;
}

/// Starts the command in its own process group, with no signal blocked. Returns 0 or an errno
/// value.
int start(pid_t& program, char** command) {
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    const int error = posix_spawnp(&program, command[0], nullptr, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    return error;
}

} // namespace

int main(int argc, char** argv) {
    constexpr int cannotStart = 127;
    if (argc < 2)
        return cannotStart;
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    sigprocmask(SIG_BLOCK, &awaited, nullptr);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const rlimit noCore{};
    setrlimit(RLIMIT_CORE, &noCore);

    pid_t program = 0;
    if (const int error = start(program, argv + 1); error != 0) {
        std::fprintf(stderr, "lowbit supervisor: %s", std::strerror(error));
        return cannotStart;
    }
    await(program, awaited);
    const int status = killAll(program);
    if (WIFSIGNALED(status)) {
        std::signal(WTERMSIG(status), SIG_DFL);
        sigprocmask(SIG_UNBLOCK, &awaited, nullptr);
        std::raise(WTERMSIG(status));
    }
    return WEXITSTATUS(status);
}
