#pragma once

#include "core/program/submission.h"
#include "core/recording/recorder.h"
#include "tests/support/learner_sources.h"

namespace lowbit {

/// Returns a solver from tests/fixtures/watched, in which `from` is replaced by `to`.
inline Source watchedSource(const QString& name, const QString& from = {}, const QString& to = {}) {
    QString text = contentsOf(fixturePath("watched/" + name + ".txt"));
    if (!from.isEmpty()) {
        if (text.count(from) != 1)
            qFatal("%s must hold this text once: %s", qPrintable(name), qPrintable(from));
        text.replace(from, to);
    }
    return {{}, name, text, Source::languageOfFile(name).value()};
}

/// Returns a recorder for a source that reads lines of 81 characters.
inline Recorder recorderOf(const Source& source) {
    return std::get<Recorder>(
        Recorder::of(std::get<Program>(Submission{source, InputForm::Lines}.prepare())));
}

} // namespace lowbit
