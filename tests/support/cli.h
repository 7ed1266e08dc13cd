#pragma once

#include "tests/support/puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace lowbit {

/// What one run of lowbit-cli printed, and its exit status.
struct CliRun {
    QByteArray out;
    QByteArray errors;
    int status;
};

/// Runs lowbit-cli. The status is -1 if it crashed or hung.
inline CliRun run(const QString& arguments, const QByteArray& input,
                  const QString& outputFile = {}) {
    QProcess process;
    process.setStandardOutputFile(outputFile);
    process.start(QCoreApplication::applicationDirPath() + "/../bin/lowbit-cli",
                  QProcess::splitCommand(arguments));
    process.write(input);
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {process.readAllStandardOutput(), process.readAllStandardError(),
            exited ? process.exitCode() : -1};
}

/// Returns the grids as text, one on each line.
inline QByteArray lines(std::initializer_list<Grid> grids) {
    QByteArray text;
    for (const Grid& grid : grids)
        text += lineOf(grid) + '\n';
    return text;
}

} // namespace lowbit
