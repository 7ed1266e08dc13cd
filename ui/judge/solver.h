#pragma once

#include "core/judge/report.h"

namespace lowbit {

/// A learner's solver that is open in the panel "My Solver", and what Lowbit has found out about
/// it.
struct Solver {
    enum class State : std::uint8_t {
        NotJudged,
        Waiting, ///< The solver will be judged, or is being judged.
        Judged,
        Stopped, ///< The person has cancelled the judging.
    };

    std::variant<Source, QStringList> code{}; ///< The solver's source, or the command that runs it.
    std::optional<InputForm> chosenInput{}; ///< If this is empty, Lowbit finds the form by trying.
    /// Whether the person has pressed Run or Watch for this solver. Only then may Lowbit run the
    /// solver again without being asked.
    bool wasStarted = false;

    State state = State::NotJudged;
    /// The report is complete only in the state Judged. It may be null.
    std::shared_ptr<const Report> report{};
    std::optional<Program> program{}; ///< The program that was compiled from this `code`, if any.
    QString problem{};                ///< Says why the last Run or Watch gave no result.

    const Source* source() const { return std::get_if<Source>(&code); }
    QString name() const {
        return source() != nullptr ? source()->name : std::get<QStringList>(code).join(u' ');
    }
};

} // namespace lowbit
