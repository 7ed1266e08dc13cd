#include "ui/judge/report_card.h"

#include "core/wording/board_text.h"
#include "core/wording/judge_text.h"
#include "core/wording/recording_text.h"
#include "ui/judge/verdict_look.h"
#include "ui/parts/announcement.h"
#include "ui/parts/text_area.h"
#include "ui/theme/fonts.h"

namespace lowbit {
namespace {

/// Shows the texts that are not empty, one after another. Without any text, the label is hidden.
void showIn(QLabel& label, QStringList texts) {
    texts.removeAll(QString());
    setTextWithCode(label, texts.join(u' '));
    label.setHidden(texts.isEmpty());
}

/// Fills a drop-down list. The list is hidden if there is nothing to choose.
void offer(QComboBox& list, const QStringList& items, std::size_t current) {
    list.clear();
    list.addItems(items);
    list.setCurrentIndex(static_cast<int>(current));
    list.setVisible(items.size() > 1);
}

} // namespace

ReportCard::ReportCard(const SolverSession& session, ShownCase& shown, const Commands& commands)
    : session_(&session), shown_(&shown) {
    blameHeading_->setFont(scaledFont(font(), 1, QFont::DemiBold));
    for (QLabel* label : {problem_, blame_, description_, details_})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* text =
        new FittedTextArea({heading_, problem_, blameHeading_, blame_, description_, details_}, 12);
    text->setMinimumHeight(19 * fontInfo().pixelSize() / 2);
    text->widget()->layout()->setSpacing(4);
    footers_->addWidget(makeCaseRow(shown, commands));
    footers_->addWidget(makeProgressRow(commands));
    column()->setContentsMargins(16, 10, 10, 8);
    column()->setSpacing(4);
    column()->addWidget(text, 1);
    column()->addLayout(footers_);
    connect(shown_, &ShownCase::changed, this, &ReportCard::refresh);
    connect(session_, &SolverSession::progressed, this, &ReportCard::showProgress);
}

QWidget* ReportCard::makeProgressRow(const Commands& commands) {
    activity_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Progress"));
    QHBoxLayout* row =
        makeRow({activity_, bar_, makeButton(commands.action(CommandId::CancelSolver))});
    row->setSpacing(10);
    row->setStretch(0, 3);
    row->setStretch(1, 1);
    auto* page = new QWidget;
    page->setLayout(row);
    return page;
}

QWidget* ReportCard::makeCaseRow(ShownCase& shown, const Commands& commands) {
    onBoard_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    failures_->setAccessibleName(tr("Kind of failure"));
    puzzles_->setAccessibleName(tr("Puzzle on the board"));
    for (QComboBox* list : {failures_, puzzles_}) {
        list->setFocusPolicy(Qt::TabFocus);
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    connect(failures_, &QComboBox::activated, this,
            [&shown](int index) { shown.selectFailure(static_cast<std::size_t>(index)); });
    connect(puzzles_, &QComboBox::activated, this,
            [&shown](int index) { shown.selectPuzzle(static_cast<std::size_t>(index)); });
    QHBoxLayout* row =
        makeRow({failures_, puzzles_, onBoard_,
                 makeButton(commands.action(CommandId::KeepShownPuzzle), ButtonRole::Link)});
    row->setStretch(2, 1);
    auto* page = new QWidget;
    page->setLayout(row);
    return page;
}

void ReportCard::refresh() {
    const Solver* solver = session_->current();
    if (solver == nullptr)
        return;
    showHeading(*solver);
    showTexts(*solver);
    showCase();
    showProgress();
    footers_->setCurrentIndex(session_->isBusy() ? 1 : 0);
    announce(*this, heading_->text() + ". " +
                        (problem_->accessibleName() + ' ' + blame_->accessibleName() + ' ' +
                         description_->accessibleName())
                            .simplified());
}

void ReportCard::showHeading(const Solver& solver) {
    const auto show = [this](const QString& text, Tone tone) {
        heading_->setText(text);
        setTone(heading_, tone);
    };
    const Report* report = shown_->report().get();
    if (report != nullptr &&
        (solver.state == Solver::State::Judged || shown_->failure() != nullptr)) {
        const VerdictLook look = VerdictLook::of(report->verdict());
        QStringList parts;
        if (const Report::Failure* failure = shown_->failure();
            failure != nullptr && !failure->isOnlySlow)
            parts << JudgeText::name(failure->fault.kind);
        if (solver.state == Solver::State::Judged)
            parts << JudgeText::summary(*report);
        show(look.mark + (parts.isEmpty() ? JudgeText::name(report->verdict()) : parts.join(" · ")),
             look.tone);
    } else if (solver.state == Solver::State::Waiting) {
        show(&solver == session_->beingJudged() ? tr("Judging…") : tr("Waiting…"), Tone::Plain);
    } else {
        show(solver.state == Solver::State::Stopped ? tr("Cancelled") : tr("Not judged yet"),
             Tone::Plain);
    }
}

QString ReportCard::nextStepFor(const Solver& solver, const Report* report) {
    const NotRun* notRun = report != nullptr && report->notRun ? &*report->notRun : nullptr;
    if (notRun != nullptr && notRun->chosenForm)
        return tr("Choose another form under Input, or let Lowbit find it.");
    if (notRun != nullptr && notRun->cause == NotRun::Cause::NotBuilt &&
        notRun->buildError.cause == BuildError::Cause::MissingTool)
        return tr("After you have installed it, press Run.");
    if (solver.source() == nullptr)
        return {};
    return solver.source()->path.isEmpty()
               ? tr("To change the code, edit it in your own editor, and paste it again.")
               : tr("Lowbit judges the file again each time that you save it.");
}

void ReportCard::showTexts(const Solver& solver) {
    const Report* report = shown_->report().get();
    const Report::Failure* failure = shown_->failure();
    const Blame* blame = failure != nullptr && failure->blame ? &*failure->blame : nullptr;
    const bool isJudged = report != nullptr && solver.state == Solver::State::Judged;
    const QString advice = isJudged ? JudgeText::advice(*report) : QString();
    const QString next = nextStepFor(solver, report);

    showIn(*problem_, {solver.problem});
    showIn(*blameHeading_, {blame != nullptr ? RecordingText::heading(*blame) : QString()});
    showIn(*blame_, {blame != nullptr ? RecordingText::explanation(*blame) : QString()});
    if (failure != nullptr && failure->isOnlySlow && !advice.isEmpty()) {
        showIn(*description_, {advice});
        showIn(*details_, {JudgeText::extent(*failure), JudgeText::describe(*failure)});
    } else if (failure != nullptr) {
        showIn(*description_, {JudgeText::describe(*failure),
                               blame == nullptr ? JudgeText::steps(*failure) : QString()});
        const std::size_t others = isJudged ? report->failed - failure->count : 0;
        showIn(*details_, {isJudged ? JudgeText::extent(*failure) : QString(),
                           others > 0 ? tr("Other failures (%1) are in the list below.").arg(others)
                                      : QString(),
                           advice, isJudged ? next : QString()});
    } else if (report != nullptr && report->notRun) {
        showIn(*description_, {JudgeText::describe(*report->notRun)});
        showIn(*details_, {next});
    } else if (solver.wasStarted) {
        showIn(*description_, {advice});
        showIn(*details_, {next});
    } else {
        showIn(*description_,
               {tr("Run tests your program on many puzzles, as an online judge would. "
                   "Watch It Run shows each step that it takes on the puzzle at the left.")});
        showIn(*details_, {JudgeText::aboutRights(),
                           tr("Nothing runs until you press one of these two buttons.")});
    }
}

void ReportCard::showCase() {
    QStringList failures;
    QStringList puzzles;
    if (const Report::Failure* shown = shown_->failure()) {
        for (const Report::Failure& failure : shown_->report()->failures)
            failures << JudgeText::name(failure.fault.kind) + " · " +
                            BoardText::number(failure.count);
        for (std::size_t number = 1; number <= shown->fault.puzzles.size(); ++number)
            puzzles << tr("Puzzle %1 of %2").arg(number).arg(shown->fault.puzzles.size());
    }
    offer(*failures_, failures, shown_->failureIndex());
    offer(*puzzles_, puzzles, shown_->puzzleIndex());
    onBoard_->setText(failures.size() > 1 || puzzles.size() > 1 ? QString() : aboutTheBoard());
}

QString ReportCard::aboutTheBoard() const {
    if (const Report::Failure* failure = shown_->failureOnBoard())
        return failure->fault.answer ? tr("The board shows your program's answer.")
                                     : tr("The board shows the failing puzzle.");
    return shown_->isOwnPuzzle() ? tr("The board shows your puzzle.")
                                 : tr("The board shows a test puzzle.");
}

void ReportCard::showProgress() {
    const Solver* judged = session_->beingJudged();
    const std::optional<JudgeProgress> progress =
        session_->isRecording() ? std::nullopt : session_->progress();
    QString text = session_->isRecording()
                       ? tr("Recording… A slow program is stopped after %1 seconds.")
                             .arg(WatchRequest::longestWait.count())
                   : progress ? JudgeText::describe(*progress)
                              : tr("Starting your program…");
    if (judged != nullptr && !session_->isRecording() && session_->solvers().size() > 1)
        text = judged->name() + " · " + text;
    activity_->setText(
        fontMetrics().elidedText(text, Qt::ElideLeft, std::max(activity_->width(), width() / 2)));
    bar_->setMaximum(progress ? static_cast<int>(progress->total) : session_->isBusy() ? 0 : 1);
    bar_->setValue(progress ? static_cast<int>(progress->done) : 0);
}

} // namespace lowbit
