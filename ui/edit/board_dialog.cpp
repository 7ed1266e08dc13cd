#include "ui/edit/board_dialog.h"

#include "core/wording/board_text.h"
#include "ui/theme/fonts.h"

namespace lowbit {

BoardDialog::BoardDialog(QWidget* parent, const Grid& clues)
    : FormDialog(parent, tr("New Board")), clues_(clues) {
    for (const Rules rules : allRules)
        rules_->addItem(BoardText::name(rules));
    rules_->setCurrentIndex(static_cast<int>(clues.board().rules()));
    offerSizes(clues.board().size());
    symbols_->addItems(QStringList(allSymbols.size(), QString()));
    symbols_->setCurrentIndex(static_cast<int>(clues.board().symbols()));
    keepsClues_->setText(tr("&Keep the clues of the open puzzle"));
    preview_->setFixedSize(QSize(1, 1) * digitsWide(*this, 36));
    preview_->setAccessibleName(tr("Preview of the board"));
    rule_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    rule_->setAlignment(Qt::AlignTop);
    addWide(preview_);
    addWide(rule_);
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    connect(rules_, &QComboBox::currentIndexChanged, this, [this] {
        offerSizes(size_->currentData().toInt());
        refresh();
    });
    connect(size_, &QComboBox::currentIndexChanged, this, &BoardDialog::refresh);
    connect(symbols_, &QComboBox::currentIndexChanged, this, &BoardDialog::refresh);
    connect(keepsClues_, &QCheckBox::toggled, this, &BoardDialog::refresh);
    refresh();
}

void BoardDialog::offerSizes(int wanted) {
    const QSignalBlocker quiet(size_);
    size_->clear();
    for (const int size : Board::sizesFor(static_cast<Rules>(rules_->currentIndex())))
        size_->addItem(QString("%1 × %1").arg(size), size);
    size_->setCurrentIndex(size_->findData(size_->findData(wanted) >= 0 ? wanted : Board().size()));
}

Board BoardDialog::board() const {
    const Board chosen =
        Board::of(size_->currentData().toInt(), static_cast<Rules>(rules_->currentIndex())).value();
    // Clues that are kept on a jigsaw keep their regions too.
    const bool keepsRegions = keepsClues() && chosen.rules() == clues_.board().rules();
    return (keepsRegions ? clues_.board() : chosen)
        .withSymbols(static_cast<Symbols>(symbols_->currentIndex()));
}

void BoardDialog::refresh() {
    setShown(keepsClues_,
             !clues_.isEmpty() && size_->currentData().toInt() == clues_.board().size());
    const Board chosen = board();
    setShown(symbols_, chosen.size() > 9);
    for (const Symbols symbols : allSymbols)
        symbols_->setItemText(static_cast<int>(symbols),
                              BoardText::range(chosen.withSymbols(symbols)));
    preview_->setScene(Scene::of({keepsClues() ? clues_.on(chosen) : Grid(chosen)}));
    rule_->setText(BoardText::rule(chosen) + (chosen.rules() == Rules::Jigsaw
                                                  ? ' ' + tr("You draw the regions next.")
                                                  : QString()));
}

} // namespace lowbit
