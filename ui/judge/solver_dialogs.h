#pragma once

#include "ui/judge/judge_options.h"
#include "ui/parts/dialogs.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace lowbit {

/// Asks for the command that runs a solver in a language that Lowbit cannot compile.
class SolverCommandDialog : public FormDialog {
    Q_OBJECT

public:
    /// The dialog suggests a command that runs the file `program`. If `program` is empty, the
    /// dialog suggests the command that was last accepted.
    SolverCommandDialog(const QString& program, QWidget* window);

    /// Returns a command line that runs this file, quoted for QProcess::splitCommand(). For
    /// example, "solver.rb" gives "ruby solver.rb".
    static QString commandFor(const QString& path);

    QStringList command() const;

private:
    QLineEdit* command_;
};

/// Lets the person change the JudgeOptions. The time limit is remembered for the next start.
class JudgeOptionsDialog : public FormDialog {
    Q_OBJECT

public:
    JudgeOptionsDialog(const JudgeOptions& options, QWidget* window);

    static JudgeOptions remembered();

    JudgeOptions options() const;

private:
    void chooseFile();
    void showFile();

    QComboBox* puzzles_;
    QDoubleSpinBox* limit_;
    QString file_;
};

} // namespace lowbit
