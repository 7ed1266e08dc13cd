#include "ui/judge/judge_window.h"

#include "core/wording/judge_text.h"
#include "ui/judge/report_view.h"
#include "ui/parts/actions.h"
#include "ui/parts/announcement.h"
#include "ui/theme/fonts.h"

namespace lowbit {

JudgeWindow::JudgeWindow(const std::function<JudgeRunner::SuiteSource()>& listed, QWidget* window)
    : QDialog(window), form_(new JudgeForm(listed, run_)) {
    setWindowTitle(tr("Judge a Program"));

    status_->setFont(scaledFont(font(), 1.1, QFont::DemiBold));
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    column_->setContentsMargins(16, 14, 16, 14);
    column_->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{form_, status_, progress_})
        column_->addWidget(widget);
    run_->setDefault(true); // This works only after the button has been added to the dialog.
    setBody(makeIntroduction());
    setStatus({}, Tone::Plain);
    showRunning();
    form_->setFocus();
    resize(
        QSize(digitsWide(*this, 110), 35 * fontMetrics().lineSpacing()).boundedTo(window->size()));

    connect(run_, &QPushButton::clicked, this, &JudgeWindow::runOrCancel);
    connect(&runner_, &JudgeRunner::runningChanged, this, &JudgeWindow::showRunning);
    connect(&runner_, &JudgeRunner::finished, this, &JudgeWindow::showReport);
    connect(&runner_, &JudgeRunner::failed, this,
            [this](const QString& message) { setStatus(message, Tone::Danger); });
    connect(&runner_, &JudgeRunner::progressed, this, [this](JudgeProgress progress) {
        status_->setText(JudgeText::describe(progress));
        progress_->setMaximum(static_cast<int>(progress.total));
        progress_->setValue(static_cast<int>(progress.done));
    });
}

QWidget* JudgeWindow::makeIntroduction() {
    auto* card = new Card;
    QVBoxLayout* column = card->column();
    column->addWidget(makeHeading(tr("Find out why your solver fails")));
    for (const QString& text :
         {tr("Lowbit runs your program as an online judge would. It writes puzzles to its standard "
             "input, and looks for their solutions in what it prints. Prompts and debugging lines "
             "do no harm."),
          tr("Where the program fails, Lowbit fills in blanks for as long as it still fails, so "
             "that you get a puzzle small enough to follow by hand."),
          tr("The program runs with your own rights, and only when you press Run.")})
        column->addWidget(makeParagraph(text, Tone::Plain));
    QAction* manual =
        makeAction(card, tr("From \"wrong answer\" to the faulty line, in the manual"), Qt::Key_F1,
                   [this] { emit manualWanted(); });
    card->addAction(manual);
    column->addLayout(makeRow({makeButton(manual, ButtonRole::Link), nullptr}));
    column->addStretch();
    return card;
}

void JudgeWindow::runOrCancel() {
    if (runner_.isRunning()) {
        runner_.cancel();
        setStatus(tr("Cancelled"), Tone::Muted);
        return;
    }
    program_ = form_->program();
    if (program_.command.isEmpty()) {
        setStatus(tr("Type the command that runs your solver, or choose its file."), Tone::Danger);
        form_->setFocus();
        return;
    }
    form_->remember();
    setStatus(tr("Starting"), Tone::Muted);
    setBody(makeIntroduction());
    runner_.start(program_, form_->suite());
}

void JudgeWindow::showRunning() {
    const bool running = runner_.isRunning();
    run_->setText(running ? tr("Cancel") : tr("&Run"));
    if (running)
        run_->setFocus();
    form_->setEditable(!running);
    progress_->setMaximum(0);
    progress_->setVisible(running);
}

void JudgeWindow::showReport(const Report& report) {
    auto* view = new ReportView(report, program_);
    connect(view, &ReportView::puzzleWanted, this, &JudgeWindow::puzzleWanted);
    connect(view, &ReportView::replayWanted, this, &JudgeWindow::replayWanted);
    setBody(view);
    setStatus((report.failed == 0 ? "✓ " : "✗ ") + JudgeText::summary(report),
              report.failed == 0 ? Tone::Success : Tone::Danger);
}

void JudgeWindow::setStatus(const QString& text, Tone tone) {
    status_->setText(text);
    status_->setHidden(text.isEmpty());
    setTone(status_, tone);
    announceAgain(*status_, text);
}

void JudgeWindow::setBody(QWidget* body) {
    delete std::exchange(body_, body);
    column_->addWidget(body, 1);
}

void JudgeWindow::reject() {
    runner_.isRunning() ? runOrCancel() : QDialog::reject();
}

void JudgeWindow::closeEvent(QCloseEvent* event) {
    if (runner_.isRunning())
        runOrCancel();
    QDialog::closeEvent(event);
}

} // namespace lowbit
