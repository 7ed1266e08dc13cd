#pragma once

#include "ui/commands/commands.h"
#include "ui/judge/shown_case.h"
#include "ui/parts/widgets.h"

#include <QProgressBar>
#include <QStackedLayout>

namespace lowbit {

/// The card under the solver's source. It shows the verdict, explains the selected failure, and
/// shows the progress of the work. It grows only for an unusually long text.
class ReportCard : public Card {
    Q_OBJECT

public:
    ReportCard(const SolverSession& session, ShownCase& shown, const Commands& commands);

private:
    QWidget* makeProgressRow(const Commands& commands);
    QWidget* makeCaseRow(ShownCase& shown, const Commands& commands);
    void refresh();
    void showHeading(const Solver& solver);
    static QString nextStepFor(const Solver& solver, const Report* report);
    void showTexts(const Solver& solver);
    void showCase();
    void showProgress();
    QString aboutTheBoard() const;

    const SolverSession* session_;
    const ShownCase* shown_;
    QLabel* heading_ = makeHeading();
    QLabel* problem_ = makeParagraph({}, Tone::Warning);
    QLabel* blameHeading_ = makeParagraph({}, Tone::Plain);
    QLabel* blame_ = makeParagraph({}, Tone::Plain);
    QLabel* description_ = makeParagraph({}, Tone::Plain);
    QLabel* details_ = makeParagraph();

    QStackedLayout* footers_ = new QStackedLayout;
    QLabel* activity_ = makeLabel({}, Tone::Muted);
    QProgressBar* bar_ = new QProgressBar;
    QLabel* onBoard_ = makeLabel({}, Tone::Muted);
    QComboBox* failures_ = new QComboBox;
    QComboBox* puzzles_ = new QComboBox;
};

} // namespace lowbit
