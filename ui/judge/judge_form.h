#pragma once

#include "ui/judge/judge_runner.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace lowbit {

/// The fields that choose a program and the puzzles to judge it on. The command, the form of input
/// and the time limit can be remembered for the next time.
class JudgeForm : public QWidget {
    Q_OBJECT

public:
    /// `listed` returns the puzzles that are open in the main window. `runButton` is shown beside
    /// the field for the command.
    JudgeForm(std::function<JudgeRunner::SuiteSource()> listed, QWidget* runButton);

    Program program() const;
    JudgeRunner::SuiteSource suite() const;
    void remember() const;
    void setEditable(bool editable);

private:
    /// The items of the drop-down list that chooses the puzzles. The item `ChosenFile` exists only
    /// after a file has been chosen.
    enum Puzzles : std::uint8_t { BuiltIn, Listed, ChooseFile, ChosenFile };

    void chooseProgram();
    void chooseFile();

    std::function<JudgeRunner::SuiteSource()> listed_;
    QLineEdit* command_ = new QLineEdit;
    QComboBox* input_ = new QComboBox;
    QComboBox* puzzles_ = new QComboBox;
    QDoubleSpinBox* limit_ = new QDoubleSpinBox;
    QList<QWidget*> fields_;
    QString file_;
};

} // namespace lowbit
