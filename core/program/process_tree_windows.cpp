#include "core/program/process_tree.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <csignal>

namespace lowbit {

ProcessTree::Usage ProcessTree::usage() const {
    return {};
}

bool ProcessTree::launch(const QStringList& command, const RunSettings& settings) {
    // A job object is a group of processes that Windows can kill together. The first flag below
    // kills them when Lowbit ends. The second flag makes a crashed process end at once, without
    // showing an error dialog.
    job_.reset(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_JOB_MEMORY;
    limits.JobMemoryLimit = static_cast<SIZE_T>(settings.mostMemoryBytes);
    SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    // The process starts suspended, so that it is in the job before it can start any children.
    const PROCESS_INFORMATION* started = nullptr;
    setCreateProcessArgumentsModifier([&started](CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        started = arguments->processInformation;
    });
    start(command.value(0), command.mid(1));
    setCreateProcessArgumentsModifier({});
    if (!waitForStarted())
        return false;
    AssignProcessToJobObject(job_.get(), started->hProcess);
    ResumeThread(started->hThread);
    return true;
}

void ProcessTree::stop() {
    TerminateJobObject(job_.get(), EXIT_FAILURE);
    kill(); // This is needed if Windows refused to put the process in the job.
    waitForFinished();
}

int ProcessTree::fatalSignal() const {
    switch (static_cast<DWORD>(exitCode())) {
    case STATUS_ACCESS_VIOLATION:
    case STATUS_STACK_OVERFLOW:
        return SIGSEGV;
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
        return SIGFPE;
    case STATUS_STACK_BUFFER_OVERRUN: // This is how abort() ends in Microsoft's newer C library.
        return SIGABRT;
    default:
        return exitCode();
    }
}

} // namespace lowbit
#endif
