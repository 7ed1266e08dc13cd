#pragma once

#include "ui/parts/offer_list.h"
#include "ui/parts/widgets.h"
#include "ui/verdict/proposals.h"
#include "ui/verdict/verdict_words.h"

namespace lowbit {

/// Shows a verdict in a label, with its symbol (✓ or ✗, if any) and its colour.
void showVerdict(QLabel& label, Verdict verdict, const Board& board);

/// The panel that says whether the clues have exactly one solution. If they do not, it suggests
/// changes to the clues ("repairs").
class VerdictCard : public Card {
    Q_OBJECT

public:
    VerdictCard(const Document& document, const Diagnoser& diagnoser, const Solutions& solutions);

    /// Adds a row of buttons, which is shown only while the puzzle has this verdict. If `verdict`
    /// is empty, the buttons are shown while the person is still typing the puzzle.
    void addButtons(std::optional<Verdict> verdict, const QList<QAction*>& actions);
    /// Adds a progress bar with this button, which are shown only while the diagnosis is slow.
    void addProgress(QAction* stop);

signals:
    void previewed(const std::optional<lowbit::Grid>& clues);
    void accepted(const lowbit::Grid& clues);

private:
    void refresh();
    void showUnfinished();
    void showButtonsFor(std::optional<Verdict> shown);
    void showProposals(const QString& question);

    const Document* document_;
    const Diagnoser* diagnoser_;
    VerdictWords words_;
    std::vector<Proposal> proposals_;

    QLabel* heading_;
    QLabel* detail_;
    std::vector<std::pair<std::optional<Verdict>, QWidget*>> rows_;

    QWidget* detailArea_ = nullptr;
    QLabel* question_;
    OfferList* offers_;
    QWidget* progress_ = new QWidget;
};

} // namespace lowbit
