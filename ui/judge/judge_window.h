#pragma once

#include "ui/judge/judge_form.h"
#include "ui/parts/widgets.h"

#include <QDialog>
#include <QProgressBar>
#include <QPushButton>

namespace lowbit {

/// The window in which users can test their own solver program. It is not modal, so the main window
/// stays usable.
class JudgeWindow : public QDialog {
    Q_OBJECT

public:
    /// `listed` gives the puzzles that are open in `window`.
    JudgeWindow(const std::function<JudgeRunner::SuiteSource()>& listed, QWidget* window);

    /// Handles Escape: stops the program if it is running, and otherwise closes the window.
    void reject() override;

signals:
    void puzzleWanted(const lowbit::Grid& puzzle);
    void replayWanted(const lowbit::Replay& replay);
    void manualWanted();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeIntroduction();
    void runOrCancel();
    void showRunning();
    void showReport(const Report& report);
    void setStatus(const QString& text, Tone tone);
    void setBody(QWidget* body);

    JudgeRunner runner_{this};
    Program program_; ///< The program that was started last.
    QPushButton* run_ = new QPushButton;
    JudgeForm* form_;
    QLabel* status_ = makeParagraph();
    QProgressBar* progress_ = new QProgressBar;
    QVBoxLayout* column_ = new QVBoxLayout(this);
    QWidget* body_ = nullptr;
};

} // namespace lowbit
